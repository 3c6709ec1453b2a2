package dev.tactus.scenarios.internal.rigs;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Reads the first skin of a glTF 2 file, or without one all its nodes, and every animation. Scales, and the nodes above
 * and between the joints, are baked into the joints, so that each has only a place and a rotation.
 */
final class GltfReader {
    private static final int MAX_NODES = 65_536;

    /** Animations get a key at least this often, so that blending between keys is as good as their own interpolation. */
    private static final int KEYS_A_SECOND = 60;

    private final GlTF gltf;
    private final List<Node> nodes;
    private final GltfData data;
    private final int[] parents;
    private final List<Integer> inFileOrder;

    /** The joints' nodes depth first, and all the nodes that have a bearing on them likewise. */
    private final List<Integer> joints = new ArrayList<>();

    private final List<Integer> carriers = new ArrayList<>();
    private final IntList jointParents = new IntArrayList();
    private long jointKeys;

    private GltfReader(GltfAssetV2 asset, Function<String, byte[]> neighbours) {
        gltf = asset.getGltf();
        nodes = GltfData.listOf(gltf.getNodes());
        data = new GltfData(asset, neighbours);
        if (nodes.isEmpty() || nodes.size() > MAX_NODES) {
            throw new IllegalArgumentException("it has " + nodes.size() + " nodes; a rig needs 1 to " + MAX_NODES);
        }
        inFileOrder = GltfData.listOf(gltf.getSkins()).isEmpty()
                ? IntStream.range(0, nodes.size()).boxed().toList()
                : GltfData.listOf(gltf.getSkins().get(0).getJoints()).stream()
                        .distinct()
                        .toList();
        if (inFileOrder.isEmpty() || inFileOrder.size() > Skeleton.MAX_JOINTS) {
            throw new IllegalArgumentException(
                    "it has " + inFileOrder.size() + " joints; a rig needs 1 to " + Skeleton.MAX_JOINTS);
        }
        parents = findParents();
        sortJoints();
    }

    static RigFile read(Place place, byte[] bytes, Function<String, byte[]> neighbours) {
        GltfAssetReader reader = new GltfAssetReader();
        // Without a consumer, it would log what it cannot take and go on.
        reader.setJsonErrorConsumer(error -> {
            if (error.getThrowable() != null
                    && error.getJsonPathString().matches("(nodes|skins|animations|accessors|buffer).*")) {
                throw new IllegalArgumentException(
                        error.getJsonPathString() + ": " + error.getThrowable().getMessage());
            }
        });
        try {
            if (reader.readWithoutReferences(new ByteArrayInputStream(bytes)) instanceof GltfAssetV2 asset) {
                return new GltfReader(asset, neighbours).read();
            }
        } catch (IOException | IndexOutOfBoundsException | BufferUnderflowException damaged) {
            throw new BadInputException(
                    place,
                    "this glTF file is damaged or cut short ("
                            + String.valueOf(damaged.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse("") + "); export it again");
        }
        throw new BadInputException(place, "this is not glTF 2; export it as that");
    }

    private RigFile read() {
        List<String> names = joints.stream()
                .map(node -> nameOr(nodes.get(node).getName(), "node" + node))
                .toList();
        FloatBuffer rest = FloatBuffer.allocate(joints.size() * Clip.STRIDE);
        bake(Map.of(), 0, rest);
        Map<String, Clip> clips = new LinkedHashMap<>();
        for (Animation animation : GltfData.listOf(gltf.getAnimations())) {
            String name = nameOr(animation.getName(), Integer.toString(clips.size()));
            clips.put(clips.containsKey(name) ? name + "#" + clips.size() : name, clip(animation));
        }
        return new RigFile(
                Rig.of(new Skeleton(names, jointParents.toIntArray(), rest.array()), clips),
                inFileOrder.stream().map(joints::indexOf).toList(),
                false);
    }

    private static String nameOr(@Nullable String name, String fallback) {
        return name == null || name.isEmpty() ? fallback : name;
    }

    private int[] findParents() {
        int[] found = new int[nodes.size()];
        Arrays.fill(found, -1);
        for (int node = 0; node < nodes.size(); node++) {
            for (Integer child :
                    GltfData.listOf(GltfData.item(nodes, node, "node").getChildren())) {
                GltfData.item(nodes, child, "node");
                if (found[child] >= 0) {
                    throw new IllegalArgumentException(
                            "node " + child + " has two parents, " + found[child] + " and " + node);
                }
                found[child] = node;
            }
        }
        return found;
    }

    private void sortJoints() {
        BitSet needed = new BitSet();
        for (Integer joint : inFileOrder) {
            GltfData.item(nodes, joint, "node");
            for (int node = joint; node >= 0 && !needed.get(node); node = parents[node]) {
                needed.set(node);
            }
        }
        if (needed.cardinality() > 2 * Skeleton.MAX_JOINTS) {
            throw new IllegalArgumentException(
                    "its joints hang on more than " + 2 * Skeleton.MAX_JOINTS + " nodes, which is the limit");
        }
        needed.stream().filter(node -> parents[node] < 0).forEach(root -> visit(root, -1, needed));
        if (joints.size() < inFileOrder.size()) {
            throw new IllegalArgumentException("some of its joints hang on each other in a circle");
        }
    }

    private void visit(int node, int jointAbove, BitSet needed) {
        carriers.add(node);
        boolean isJoint = inFileOrder.contains(node);
        int own = isJoint ? joints.size() : jointAbove;
        if (isJoint) {
            joints.add(node);
            jointParents.add(jointAbove);
        }
        for (int child : GltfData.listOf(nodes.get(node).getChildren())) {
            if (needed.get(child)) {
                visit(child, own, needed);
            }
        }
    }

    private Clip clip(Animation animation) {
        Map<List<Object>, GltfTrack> tracks = new HashMap<>();
        for (AnimationChannel channel : GltfData.listOf(animation.getChannels())) {
            AnimationChannelTarget target = channel.getTarget();
            if (target == null
                    || !carriers.contains(target.getNode())
                    || !GltfTrack.PATHS.contains(String.valueOf(target.getPath()))) {
                continue;
            }
            tracks.put(
                    List.of(target.getNode(), target.getPath()),
                    new GltfTrack(
                            GltfData.item(GltfData.listOf(animation.getSamplers()), channel.getSampler(), "sampler"),
                            target.getPath(),
                            data));
        }
        float[] times = times(tracks.values());
        FloatBuffer keys = FloatBuffer.allocate(times.length * joints.size() * Clip.STRIDE);
        for (float time : times) {
            bake(tracks, time, keys);
        }
        return new Clip(joints.size(), times, keys.array(), 0);
    }

    private float[] times(Collection<GltfTrack> tracks) {
        double[] given = DoubleStream.concat(DoubleStream.of(0), tracks.stream().flatMapToDouble(GltfTrack::times))
                .filter(time -> time >= 0)
                .distinct()
                .sorted()
                .toArray();
        jointKeys += (long) Math.min(1e12, (given.length + given[given.length - 1] * KEYS_A_SECOND) * joints.size());
        if (jointKeys > RigFile.MAX_JOINT_KEYS) {
            throw new IllegalArgumentException("its animations have more than " + RigFile.MAX_JOINT_KEYS
                    + " keys of joints, which is the limit; export fewer or shorter ones");
        }
        FloatList times = new FloatArrayList(new float[1]);
        for (int i = 1; i < given.length; i++) {
            int parts = (int) Math.ceil((given[i] - given[i - 1]) * KEYS_A_SECOND - 0.01);
            for (int part = Math.min(1, parts); part <= parts; part++) {
                float time = part == parts
                        ? (float) given[i]
                        : (float) (given[i - 1] + (given[i] - given[i - 1]) * part / parts);
                if (time > times.getFloat(times.size() - 1)) {
                    times.add(time);
                }
            }
        }
        return times.toFloatArray();
    }

    private void bake(Map<List<Object>, GltfTrack> tracks, float time, FloatBuffer keys) {
        Map<Integer, Matrix4d> inWorld = new HashMap<>();
        for (int node : carriers) {
            inWorld.put(node, local(node, tracks, time).mulLocal(inWorld.getOrDefault(parents[node], new Matrix4d())));
        }
        List<Matrix4d> rigid = joints.stream()
                .map(node -> withoutScale(Objects.requireNonNull(inWorld.get(node))))
                .toList();
        for (int joint = 0; joint < joints.size(); joint++) {
            Matrix4d local = jointParents.getInt(joint) < 0
                    ? new Matrix4d()
                    : new Matrix4d(rigid.get(jointParents.getInt(joint))).invertAffine();
            local.mul(rigid.get(joint));
            Clip.put(
                    new Vector3f().set(local.getTranslation(new Vector3d())),
                    local.getNormalizedRotation(new Quaternionf()),
                    keys);
        }
    }

    private Matrix4d local(int index, Map<List<Object>, GltfTrack> tracks, float time) {
        Node node = nodes.get(index);
        if (node.getMatrix() != null) {
            return new Matrix4d().set(node.getMatrix());
        }
        BiFunction<String, float[], float[]> value =
                (path, usual) -> Optional.ofNullable(tracks.get(List.<Object>of(index, path)))
                        .map(track -> track.at(time))
                        .orElse(usual);
        float[] place = value.apply(
                "translation", Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation()));
        float[] turn = value.apply("rotation", Objects.requireNonNullElse(node.getRotation(), node.defaultRotation()));
        float[] scale = value.apply("scale", Objects.requireNonNullElse(node.getScale(), node.defaultScale()));
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(place),
                        new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
                        new Vector3d(scale));
    }

    /** It keeps the x axis and the plane of x and y, which also undoes a mirror. A joint that is scaled to nothing is not turned. */
    private static Matrix4d withoutScale(Matrix4d matrix) {
        Vector3d x = matrix.getColumn(0, new Vector3d()).normalize();
        Vector3d z = new Vector3d(x).cross(matrix.getColumn(1, new Vector3d())).normalize();
        Matrix4d rigid = z.isFinite() ? new Matrix4d(new Matrix3d(x, new Vector3d(z).cross(x), z)) : new Matrix4d();
        return rigid.setTranslation(matrix.m30(), matrix.m31(), matrix.m32());
    }
}
