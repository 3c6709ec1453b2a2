package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.joml.Vector3fc;

/**
 * A chain of joints whose end is a procedural point. Joints that lie between those named, such as twist joints,
 * follow their bone.
 *
 * @param joints from the root to the end: three for the two-bone solver, or more for FABRIK
 */
public record Limb(String name, List<String> joints, Shape shape) {
    public Limb {
        joints = List.copyOf(joints);
        Shape.TYPE.valuesOf(shape);
        if (joints.size() < 3) {
            throw new IllegalArgumentException(
                    "limb \"" + name + "\" has " + joints.size() + " joints; name three or more");
        }
        if (shape.minBend() > shape.maxBend()) {
            throw new IllegalArgumentException("limb \"" + name + "\" has a minBend above its maxBend; swap them");
        }
    }

    /** What a limb is for. */
    public enum Kind {
        /** Its end stays where it is when the body moves, and can be planted. */
        LEG,
        /** Its end goes with the body until a modifier holds it. */
        ARM
    }

    /**
     * How a limb bends. The limits apply to limbs of three joints.
     *
     * @param pole where its middle points when it is straight in the rest pose. Zero means ahead for a leg, and behind for an arm
     * @param minBend 0 is straight
     * @param swing how far its first bone may turn from where it rests
     */
    public record Shape(
            Kind kind,
            Vector3fc pole,
            @Range(min = 0, max = 180) @Unit("degrees") float minBend,

            @Default("175") @Range(min = 0, max = 180) @Unit("degrees")
            float maxBend,

            @Default("180") @Range(min = 0, max = 180) @Unit("degrees")
            float swing) {
        /** Its fields and their defaults, for files. */
        public static final Settings<Shape> TYPE = Settings.of(MethodHandles.lookup(), "tactus.limb", Shape.class);
    }

    /** With the default shape. */
    public static Limb of(String name, Kind kind, String... joints) {
        Shape shape =
                Shape.TYPE.builder().with(Shape.TYPE.intField("kind"), kind).build();
        return new Limb(name, List.of(joints), shape);
    }
}
