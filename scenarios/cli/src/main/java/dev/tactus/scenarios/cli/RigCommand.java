package dev.tactus.scenarios.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.scenarios.formats.rigs.RigFile;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rig", description = "Print where each joint of a BVH, glTF or GLB file is, as CSV.")
final class RigCommand extends Subcommand {
    private static final String REST = "rest";

    @Parameters(paramLabel = "FILE", description = "A rig, or " + RigFile.BIPED + ".")
    private String file = "";

    @Option(
            names = "--at",
            paramLabel = "KEY",
            description = "A frame, \"rest\" (the default), or CLIP@SECONDS with a clip's name or index.")
    private String key = REST;

    @Option(
            names = "--positions",
            paramLabel = "auto|add|replace",
            description = "What a BVH file's position channels do to the offsets. The default, auto, takes the reading"
                    + " that keeps the bones at their lengths.")
    private String positions = "auto";

    @Override
    public Integer call() throws IOException {
        if (!BvhPositions.WORDS.contains(positions)) {
            throw new BadInputException(Place.of("--positions " + positions), "expected auto, add or replace");
        }
        RigFile read = file.equals(RigFile.BIPED)
                ? RigFile.biped()
                : RigFile.read(new File(file).toPath(), BvhPositions.of(positions));
        Pose pose = pose(read);
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out());
        csv.writeRecord("joint", "x", "y", "z");
        for (int joint : read.order()) {
            Vector3f at = pose.position(joint);
            csv.writeRecord(
                    Spreadsheets.asText(read.rig().skeleton().names().get(joint)),
                    Numbers.exact(at.x),
                    Numbers.exact(at.y),
                    Numbers.exact(at.z));
        }
        csv.flush();
        return 0;
    }

    private Pose pose(RigFile read) {
        Skeleton skeleton = read.rig().skeleton();
        Place flag = Place.of("--at " + key);
        if (key.equals(REST)) {
            return Pose.of(skeleton, skeleton.rest(), 0);
        }
        int mark = key.lastIndexOf('@');
        if (mark < 0 && !read.hasFrames()) {
            throw new BadInputException(
                    flag, "only a BVH file has frames; give \"rest\", or CLIP@SECONDS, as in 0@0.5");
        }
        Clip clip = clip(read.rig().clips(), mark < 0 ? "0" : key.substring(0, mark), flag);
        return Pose.of(
                skeleton,
                clip,
                mark < 0
                        ? clip.timeOf((int) Primitives.parseWhole(key, 0, clip.keyCount() - 1, flag, "the frame"))
                        : ((Double) Primitives.parse(Primitives.NUMBER, key.substring(mark + 1), flag, "the time"))
                                .floatValue());
    }

    private static Clip clip(Map<String, Clip> clips, String name, Place flag) {
        Clip named = clips.get(name);
        if (named != null) {
            return named;
        }
        if (name.matches("\\d{1,9}") && Integer.parseInt(name) < clips.size()) {
            return List.copyOf(clips.values()).get(Integer.parseInt(name));
        }
        throw new BadInputException(flag, "unknown clip " + Spelling.quote(name) + Spelling.hint(name, clips.keySet()));
    }
}
