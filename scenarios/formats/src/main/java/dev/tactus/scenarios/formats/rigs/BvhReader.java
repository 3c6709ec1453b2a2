package dev.tactus.scenarios.formats.rigs;

import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.scenarios.formats.text.TextFile;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads the Biovision Hierarchy format. Its one clip is named "motion". */
final class BvhReader {
    private static final List<String> CHANNELS =
            List.of("xposition", "yposition", "zposition", "xrotation", "yrotation", "zrotation");
    private static final int MAX_DEPTH = 256;

    private final Tokenizer words;
    private final List<String> names = new ArrayList<>();
    private final IntList parents = new IntArrayList();
    private final List<Vector3f> offsets = new ArrayList<>();
    private final List<int[]> channels = new ArrayList<>();
    private final List<Skeleton.EndSite> endSites = new ArrayList<>();

    private BvhReader(TextFile text) {
        words = new Tokenizer(text);
    }

    static Rig read(TextFile text, BvhPositions positions) {
        return new BvhReader(text).read(positions);
    }

    private Rig read(BvhPositions positions) {
        String word = words.next();
        if (!word.equalsIgnoreCase("HIERARCHY")) {
            throw words.mistake("this is no BVH, glTF or GLB file; a BVH file starts with HIERARCHY");
        }
        for (word = words.next(); word.equalsIgnoreCase("ROOT"); word = words.next()) {
            joint(-1, 0);
        }
        if (names.isEmpty() || !word.equalsIgnoreCase("MOTION")) {
            throw words.unexpected(names.isEmpty() ? "ROOT" : "MOTION", word);
        }
        FloatBuffer rest = FloatBuffer.allocate(names.size() * Clip.STRIDE);
        offsets.forEach(offset -> Clip.put(offset, new Quaternionf(), rest));
        return Rig.of(new Skeleton(names, parents.toIntArray(), rest.array(), endSites), motion(positions));
    }

    private void joint(int parent, int depth) {
        if (names.size() == Skeleton.MAX_JOINTS || depth > MAX_DEPTH) {
            throw words.mistake("the limit is " + Skeleton.MAX_JOINTS + " joints, " + MAX_DEPTH + " deep");
        }
        int own = names.size();
        names.add(words.name());
        parents.add(parent);
        offsets.add(offset());
        channels.add(new int[0]);
        for (String word = words.next(); !word.equals("}"); word = words.next()) {
            switch (word.toUpperCase(Locale.ROOT)) {
                case "CHANNELS" -> channels.set(own, channelList());
                case "JOINT" -> joint(own, depth + 1);
                case "END" -> {
                    words.name();
                    Vector3f end = offset();
                    endSites.add(new Skeleton.EndSite(own, end.x, end.y, end.z));
                    words.expect("}");
                }
                default -> throw words.unexpected("CHANNELS, JOINT, End Site or \"}\"", word);
            }
        }
    }

    private Vector3f offset() {
        words.expect("{", "OFFSET");
        return new Vector3f((float) words.number(), (float) words.number(), (float) words.number());
    }

    private int[] channelList() {
        return IntStream.range(0, words.whole("the number of channels", 9))
                .map(i -> channel())
                .toArray();
    }

    private int channel() {
        String word = words.next();
        int channel = CHANNELS.indexOf(word.toLowerCase(Locale.ROOT));
        if (channel < 0) {
            throw words.unexpected("a channel, such as Xposition or Zrotation", word);
        }
        return channel;
    }

    private Map<String, Clip> motion(BvhPositions positions) {
        words.expect("Frames", ":");
        int frames = words.whole(
                "with " + names.size() + " joints, the number of frames", RigFile.MAX_JOINT_KEYS / names.size());
        words.expect("Frame", "Time", ":");
        double seconds = words.number();
        if (frames > 1 && !(seconds > 0)) {
            throw words.mistake("the frame time must be above 0");
        }
        float[] times = new float[frames];
        PositionChannels places = new PositionChannels(parents, offsets, frames);
        FloatBuffer keys = FloatBuffer.allocate(frames * names.size() * Clip.STRIDE);
        for (int frame = 0; frame < frames; frame++) {
            times[frame] = (float) (frame * seconds);
            for (int joint = 0; joint < names.size(); joint++) {
                Clip.put(offsets.get(joint), readJoint(frame, joint, places), keys);
            }
            if (!words.isAtLineEnd()) {
                throw words.mistake("frame " + frame + " ends here, in the middle of a line; each line needs "
                        + channels.stream().mapToInt(each -> each.length).sum() + " values, one for each channel");
            }
        }
        if (!words.next().isEmpty()) {
            throw words.mistake(
                    "there is more here than the " + frames + " frames that the header gives; correct one of them");
        }
        places.writeInto(keys.array(), positions);
        return frames == 0 ? Map.of() : Map.of("motion", new Clip(names.size(), times, keys.array(), 0));
    }

    /** Returns its rotation, by strict math, so that a rig has the same bits on every JVM. */
    private Quaternionf readJoint(int frame, int joint, PositionChannels places) {
        Quaterniond rotation = new Quaterniond();
        for (int channel : channels.get(joint)) {
            double value = words.number();
            if (channel < 3) {
                places.set(frame, joint, channel, value);
            } else {
                double sine = StrictMath.sin(Math.toRadians(value / 2));
                rotation.mul(
                        channel == 3 ? sine : 0,
                        channel == 4 ? sine : 0,
                        channel == 5 ? sine : 0,
                        StrictMath.cos(Math.toRadians(value / 2)));
            }
        }
        return new Quaternionf(rotation);
    }
}
