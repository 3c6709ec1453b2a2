package dev.tactus.scenarios.formats.meshes;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.tactus.scenarios.formats.bake.EarClipper;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads a Wavefront OBJ file. Objects and groups can be markers. */
final class ObjScene {
    private static final Pattern COMMENT = Pattern.compile("#[^\n]*");

    /** The library passes over objects, so they are given to it as groups, with this as their first name. */
    private static final String OBJECT = "#";

    private static final Pattern OBJECT_LINE = Pattern.compile("(?m)^[ \t]*o(?=\\s)");
    private static final int MOST_CORNERS = 4096;

    private final SceneBuilder scene;
    private final List<Vector3dc> vertices = new ArrayList<>();
    private final List<Vector3dc> marked = new ArrayList<>();
    private NodeLabel label = NodeLabel.of("", Map.of());
    private boolean objectIsSpecial;

    private ObjScene(SceneBuilder scene) {
        this.scene = scene;
    }

    static void read(TextFile file, SceneBuilder scene) {
        ObjScene reader = new ObjScene(scene);
        BasicWritableObj parts = new BasicWritableObj();
        parts.setVertexConsumer(reader::addVertex);
        parts.setFaceConsumer(reader::addFace);
        parts.setGroupNamesConsumer(names -> reader.enter(List.copyOf(names)));
        LineNumberReader lines = new LineNumberReader(new StringReader(
                OBJECT_LINE.matcher(COMMENT.matcher(file.text()).replaceAll("")).replaceAll("g " + OBJECT)));
        try {
            ObjReader.read(lines, parts);
        } catch (IllegalArgumentException unsound) {
            throw new BadInputException(
                    file.place().at(lines.getLineNumber(), 1), String.valueOf(unsound.getMessage()));
        } catch (IOException | IndexOutOfBoundsException | NoSuchElementException malformed) {
            throw new BadInputException(
                    file.place().at(lines.getLineNumber(), 1),
                    "this line does not have the numbers that OBJ asks for; correct it, or export the file again");
        }
        reader.finishPart();
    }

    private void addVertex(FloatTuple given) {
        Vector3d vertex = new Vector3d(given.get(0), given.get(1), given.get(2));
        if (!vertex.isFinite()) throw new IllegalArgumentException("this vertex is not finite; correct it");
        vertices.add(scene.toWorld.transformPosition(vertex));
    }

    /** A marker's groups, which exporters write for its materials, are a part of it. */
    private void enter(List<String> names) {
        boolean isObject = names.contains(OBJECT);
        if (objectIsSpecial && !isObject) return;
        finishPart();
        label = NodeLabel.of(String.join(" ", names.subList(isObject ? 1 : 0, names.size())), Map.of());
        objectIsSpecial = isObject && (label.isIgnored() || label.kind().isPresent());
    }

    private void finishPart() {
        scene.addPart(label, List.copyOf(marked));
        marked.clear();
    }

    private void addFace(ObjFace face) {
        if (face.getNumVertices() > MOST_CORNERS) {
            throw new IllegalArgumentException(
                    "this face has more than " + MOST_CORNERS + " corners; export triangles");
        }
        List<Vector3dc> corners = IntStream.range(0, face.getNumVertices())
                .map(face::getVertexIndex)
                .mapToObj(this::vertex)
                .distinct()
                .toList();
        if (label.kind().isPresent()) marked.addAll(corners);
        if (label.kind().isPresent() || label.isIgnored() || corners.size() < 3) return;
        new EarClipper(flatten(corners))
                .triangulate(
                        (one, two, three) -> scene.addTriangle(corners.get(one), corners.get(two), corners.get(three)));
    }

    private Vector3dc vertex(int index) {
        if (index >= 0 && index < vertices.size()) return vertices.get(index);
        throw new IllegalArgumentException("this face names a vertex that is not among the " + vertices.size()
                + " before it; export the file again");
    }

    /** As it is seen from the side that it faces most, so that a face which is not convex can be clipped. */
    private static List<Vector2d> flatten(List<Vector3dc> corners) {
        Vector3d normal = new Vector3d();
        for (int i = 2; i < corners.size(); i++) {
            normal.add(corners.get(i - 1)
                    .sub(corners.get(0), new Vector3d())
                    .cross(corners.get(i).sub(corners.get(0), new Vector3d())));
        }
        int axis = normal.maxComponent();
        return corners.stream()
                .map(at -> new Vector2d(at.get((axis + 1) % 3), Math.signum(normal.get(axis)) * at.get((axis + 2) % 3)))
                .toList();
    }
}
