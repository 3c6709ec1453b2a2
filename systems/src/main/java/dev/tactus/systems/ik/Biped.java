package dev.tactus.systems.ik;

import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.systems.math.ExactMath;
import dev.tactus.systems.solver.TwoBoneSolver;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.joml.Vector3f;

/** The figure that ships with Tactus: 19 joints, 1.65 m up to the head's, with the clips walk, stand and wave. */
public final class Biped {
    private static final float CYCLE_SECONDS = 1;
    private static final int KEYS = 60;

    /** How far a foot goes back while it is on the ground, and for what share of a cycle that is. */
    private static final float STEP = 0.72f;

    private static final float STANCE = 0.6f;
    private static final float ANKLE = 0.08f;
    private static final float LIFT = 0.12f;

    private final List<String> names = new ArrayList<>();
    private final IntList parents = new IntArrayList();
    private final List<Vector3f> offsets = new ArrayList<>();
    private final Skeleton skeleton;

    private Biped() {
        joint("Hips", "", 0, 0.98f, 0);
        joint("Spine", "Hips", 0, 0.12f, 0);
        joint("Chest", "Spine", 0, 0.22f, 0);
        joint("Neck", "Chest", 0, 0.21f, 0);
        joint("Head", "Neck", 0, 0.12f, 0);
        for (String side : List.of("Left", "Right")) {
            joint(side + "Arm", "Chest", sign(side) * 0.2f, 0.14f, 0);
            joint(side + "ForeArm", side + "Arm", 0, -0.31f, 0);
            joint(side + "Hand", side + "ForeArm", 0, -0.3f, 0);
        }
        for (String side : List.of("Left", "Right")) {
            joint(side + "UpLeg", "Hips", sign(side) * 0.1f, -0.04f, 0);
            joint(side + "Leg", side + "UpLeg", 0, -0.44f, 0);
            joint(side + "Foot", side + "Leg", 0, -0.42f, 0);
            joint(side + "Toe", side + "Foot", 0, -ANKLE, 0.14f);
        }
        skeleton = new Skeleton(
                names,
                parents.toIntArray(),
                write(atRest(), FloatBuffer.allocate(names.size() * Clip.STRIDE))
                        .array());
    }

    public static Rig rig() {
        Biped biped = new Biped();
        Map<String, Clip> clips = new LinkedHashMap<>();
        clips.put("walk", biped.clip(biped::walk, STEP / (STANCE * CYCLE_SECONDS)));
        clips.put("stand", biped.clip(biped::stand, 0));
        clips.put("wave", biped.clip(biped::wave, 0));
        return Rig.of(biped.skeleton, clips);
    }

    private void walk(Pose pose, double phase) {
        pose.position(0).y = 0.9f - 0.025f * cosine(2 * phase - 0.1);
        for (String side : List.of("Left", "Right")) {
            double own = (phase + (sign(side) > 0 ? 0 : 0.5)) % 1;
            double swing = Math.max(0, (own - STANCE) / (1 - STANCE));
            // The foot leaves and lands at the speed of the ground, so that it never scrapes.
            double ahead = STEP * (0.5 - own / STANCE) + STEP / STANCE * swing * swing * (3 - 2 * swing);
            placeFoot(pose, side, (float) ahead, LIFT * cosine(swing / 2 - 0.25));
            pitch(pose, side + "Arm", 0.4 * cosine(own));
            pitch(pose, side + "ForeArm", -0.35);
        }
    }

    private void stand(Pose pose, double phase) {
        pose.position(0).y = 0.96f + 0.003f * cosine(phase);
        for (String side : List.of("Left", "Right")) {
            placeFoot(pose, side, 0, 0);
            pitch(pose, side + "ForeArm", -0.25);
        }
    }

    private void wave(Pose pose, double phase) {
        stand(pose, phase);
        pitch(pose, "RightArm", -1.8);
        pitch(pose, "RightForeArm", -1 + 0.4 * cosine(2 * phase));
    }

    private void placeFoot(Pose pose, String side, float ahead, float lift) {
        int hip = names.indexOf(side + "UpLeg");
        TwoBoneSolver leg = new TwoBoneSolver();
        leg.root.set(pose.position(0)).add(offsets.get(hip));
        leg.middle.set(leg.root).add(offsets.get(hip + 1));
        leg.end.set(leg.middle).add(offsets.get(hip + 2));
        leg.target.set(leg.root.x, ANKLE + lift, ahead);
        leg.pole.set(0, 0, 1);
        leg.solve();
        pose.rotation(hip).set(leg.upperTurn);
        leg.upperTurn.conjugate(pose.rotation(hip + 1)).mul(leg.lowerTurn);
        leg.lowerTurn.conjugate(pose.rotation(hip + 2));
    }

    private void pitch(Pose pose, String joint, double radians) {
        pose.rotation(names.indexOf(joint))
                .set((float) ExactMath.sin(radians / 2), 0, 0, (float) ExactMath.cos(radians / 2));
    }

    private Clip clip(ObjDoubleConsumer<Pose> pipeline, float speed) {
        float[] times = new float[KEYS + 1];
        FloatBuffer keys = FloatBuffer.allocate(times.length * names.size() * Clip.STRIDE);
        for (int key = 0; key <= KEYS; key++) {
            times[key] = CYCLE_SECONDS * key / KEYS;
            Pose pose = atRest();
            pipeline.accept(pose, (double) (key % KEYS) / KEYS);
            write(pose, keys);
        }
        return new Clip(names.size(), times, keys.array(), speed);
    }

    private Pose atRest() {
        Pose pose = new Pose(names.size());
        for (int joint = 0; joint < names.size(); joint++) {
            pose.position(joint).set(offsets.get(joint));
        }
        return pose;
    }

    private FloatBuffer write(Pose pose, FloatBuffer into) {
        for (int joint = 0; joint < names.size(); joint++) {
            Clip.put(pose.position(joint), pose.rotation(joint), into);
        }
        return into;
    }

    private void joint(String name, String parent, float x, float y, float z) {
        parents.add(names.indexOf(parent));
        names.add(name);
        offsets.add(new Vector3f(x, y, z));
    }

    private static float sign(String side) {
        return side.equals("Left") ? 1 : -1;
    }

    private static float cosine(double turns) {
        return (float) ExactMath.cos(2 * Math.PI * turns);
    }
}
