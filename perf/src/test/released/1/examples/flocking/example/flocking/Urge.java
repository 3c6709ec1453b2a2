package example.flocking;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** The heading that a bird wants next. It is apart from {@link Bird}, which others read while this is written. */
record Urge(float x, float z) {
    static final Component<Urge> TYPE = Component.of(MethodHandles.lookup(), "flocking.urge", Urge.class);
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Z = TYPE.floatField("z");
}
