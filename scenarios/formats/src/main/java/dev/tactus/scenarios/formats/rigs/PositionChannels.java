package dev.tactus.scenarios.formats.rigs;

import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Clip;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The values of a BVH file's position channels, kept until all frames are there to show what they mean. */
final class PositionChannels {
    private static final int AXES = 3;

    /** A root that starts within this share of its offset from zero starts from its rest pose. */
    private static final float AT_REST = 0.1f;

    private final IntList parents;
    private final List<Vector3f> offsets;
    private final int frames;

    /** By joint and axis, and then by frame. Null where the joint has no such channel. */
    private final double[][] channels;

    PositionChannels(IntList parents, List<Vector3f> offsets, int frames) {
        this.parents = parents;
        this.offsets = offsets;
        this.frames = frames;
        channels = new double[offsets.size() * AXES][];
    }

    void set(int frame, int joint, int axis, double value) {
        if (channels[joint * AXES + axis] == null) {
            channels[joint * AXES + axis] = new double[frames];
        }
        channels[joint * AXES + axis][frame] += value;
    }

    /** Puts each joint's place into the keys of a {@link Clip}. */
    void writeInto(float[] keys, BvhPositions asked) {
        BvhPositions reading = asked == BvhPositions.AUTO ? infer() : asked;
        for (int frame = 0, at = 0; frame < frames; frame++) {
            for (int joint = 0; joint < offsets.size(); joint++, at += Clip.STRIDE) {
                Vector3f place = place(frame, joint, reading);
                keys[at] = place.x;
                keys[at + 1] = place.y;
                keys[at + 2] = place.z;
            }
        }
    }

    /** One writer made the file, so all joints get one reading. A root travels, so its vote only breaks a tie. */
    private BvhPositions infer() {
        int bones = tally(joint -> endsABone(joint) ? voteOfBone(joint) : 0);
        int votes = bones != 0 ? bones : tally(joint -> endsABone(joint) ? 0 : voteOfRoot(joint));
        return votes > 0 ? BvhPositions.REPLACE : BvhPositions.ADD;
    }

    /** A vote is 1 to replace, -1 to add, and 0 from a joint for which it makes no difference. */
    private int tally(IntUnaryOperator vote) {
        return IntStream.range(0, offsets.size())
                .filter(joint ->
                        frames > 0 && !place(0, joint, BvhPositions.ADD).equals(place(0, joint, BvhPositions.REPLACE)))
                .map(vote)
                .sum();
    }

    /** Hips that hang on a reference joint at the origin are a root in all but name. */
    private boolean endsABone(int joint) {
        int parent = parents.getInt(joint);
        return parent >= 0 && (offsets.get(parent).lengthSquared() > 0 || endsABone(parent));
    }

    private int voteOfBone(int joint) {
        return Double.compare(stretch(joint, BvhPositions.ADD), stretch(joint, BvhPositions.REPLACE));
    }

    private double stretch(int joint, BvhPositions reading) {
        float length = offsets.get(joint).length();
        return IntStream.range(0, frames)
                .mapToDouble(frame -> Math.abs(place(frame, joint, reading).length() - length))
                .sum();
    }

    /** Values that include the offset do not start at zero, and come nearer to the offset than to zero. */
    private int voteOfRoot(int joint) {
        Vector3f offset = offsets.get(joint);
        boolean startsAtRest = place(0, joint, BvhPositions.ADD).distance(offset) < AT_REST * offset.length();
        boolean nearsOffset = IntStream.range(0, frames)
                .anyMatch(frame -> place(frame, joint, BvhPositions.REPLACE).distance(offset)
                        < place(frame, joint, BvhPositions.ADD).distance(offset));
        return nearsOffset && !startsAtRest ? 1 : -1;
    }

    private Vector3f place(int frame, int joint, BvhPositions reading) {
        Vector3f place = new Vector3f(offsets.get(joint));
        for (int axis = 0; axis < AXES; axis++) {
            double[] values = channels[joint * AXES + axis];
            if (values != null) {
                place.setComponent(axis, (float) (values[frame] + (reading == BvhPositions.ADD ? place.get(axis) : 0)));
            }
        }
        return place;
    }
}
