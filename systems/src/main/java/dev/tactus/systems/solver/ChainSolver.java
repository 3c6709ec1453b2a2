package dev.tactus.systems.solver;

import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Skeleton;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns chains of joints in a {@link Pose} that is in its figure's space. Only rotations change, so no bone's length can. */
public final class ChainSolver {
    private static final int MAX_ROUNDS = 48;

    private final Vector3f[] points;
    private final float[] lengths;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf part = new Quaternionf();

    /** With scratch space for chains of up to this many joints. */
    public ChainSolver(int mostJoints) {
        points = Stream.generate(Vector3f::new).limit(mostJoints).toArray(Vector3f[]::new);
        lengths = new float[mostJoints];
    }

    /** Bends a spine so that its last joint goes towards a target. Each joint takes a share of what is left. */
    public void bend(Skeleton skeleton, Pose pose, int[] chain, Vector3fc target) {
        Vector3f pivot = points[0].set(pose.position(chain[0]));
        Vector3f tip = points[1].set(pose.position(chain[chain.length - 1]));
        turn.identity();
        for (int i = 0; i < chain.length - 1; i++) {
            boolean last = i == chain.length - 2;
            // The lowest joint does most, since those near the tip can do little for its place.
            Rotations.towards(tip.sub(pivot, from), target.sub(pivot, to), last ? 1 : 0.7f, part);
            if (!last) part.transformUnit(from, tip).add(pivot);
            pose.moveBone(skeleton, chain[i], chain[last ? i : i + 1], turn.premul(part), pivot);
        }
    }

    /** Gives a chain's last joint a rotation, which its joints from {@code first} on share equally. */
    public void look(Skeleton skeleton, Pose pose, int[] chain, int first, Quaternionfc rotation) {
        for (int i = first; i < chain.length; i++) {
            pose.rotation(chain[chain.length - 1]).conjugate(turn).premul(rotation);
            pose.turn(skeleton, chain[i], Rotations.shareOf(turn, 1f / (chain.length - i)));
        }
    }

    /**
     * FABRIK (Aristidou and Lasenby, 2011). Returns whether the end came to within a thousandth of the chain's length of
     * the target.
     *
     * @param pole the direction in which a chain that lies in line with its target buckles
     */
    public boolean reach(Skeleton skeleton, Pose pose, int[] chain, Vector3fc target, Vector3fc pole) {
        int last = chain.length - 1;
        float total = 0;
        for (int i = 0; i < last; i++) {
            lengths[i] = pose.position(chain[i]).distance(pose.position(chain[i + 1]));
            total += lengths[i];
        }
        for (int i = 0; i <= last; i++) {
            points[i].set(pose.position(chain[i])).fma(i == 0 || i == last ? 0 : 1e-2f * total, pole);
        }
        for (int round = 0; round < MAX_ROUNDS; round++) {
            points[last].set(target);
            for (int i = last - 1; i > 0; i--) {
                follow(i, i + 1, lengths[i]);
            }
            for (int i = 1; i <= last; i++) {
                follow(i, i - 1, lengths[i - 1]);
            }
            if (points[last].distance(target) <= 2e-6f * total) {
                break;
            }
        }
        for (int i = 0; i < last; i++) {
            aim(skeleton, pose, chain[i], chain[i + 1], points[i + 1]);
        }
        return pose.position(chain[last]).distance(target) <= 1e-3f * total;
    }

    private void follow(int point, int leader, float length) {
        float distance = points[point].sub(points[leader]).length();
        if (distance > 0) {
            points[point].mul(length / distance);
        } else {
            points[point].set(0, length, 0);
        }
        points[point].add(points[leader]);
    }

    private void aim(Skeleton skeleton, Pose pose, int joint, int tip, Vector3fc target) {
        pose.position(tip).sub(pose.position(joint), from);
        pose.turn(skeleton, joint, Rotations.towards(from, target.sub(pose.position(joint), to), 1, turn));
    }
}
