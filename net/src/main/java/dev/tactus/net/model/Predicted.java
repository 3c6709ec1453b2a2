package dev.tactus.net.model;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Runner;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.data.Component;
import java.util.stream.Stream;

/** A component that a client gets exactly for its own entity, so that its {@code Predictor} can start from the server's values. */
public record Predicted(Component<?> type) implements NetType {
    /** This one, and for {@link Runner} all that a runner's next move depends on. */
    public Stream<Component<?>> types() {
        return type.equals(Runner.TYPE)
                ? Stream.of(Runner.TYPE, Position.TYPE, Velocity.TYPE, Controls.TYPE, Footing.TYPE)
                : Stream.of(type);
    }
}
