package example.flocking;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** A bird's heading, of length 1. A bird without one picks it at random. */
public record Bird(float x, float z) {
    public static final Component<Bird> TYPE = Component.of(MethodHandles.lookup(), "flocking.bird", Bird.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
}
