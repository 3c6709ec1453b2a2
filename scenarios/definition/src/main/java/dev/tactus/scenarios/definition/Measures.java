package dev.tactus.scenarios.definition;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.definition.expr.Context;
import dev.tactus.scenarios.definition.expr.Expression;
import dev.tactus.scenarios.definition.expr.ExpressionText;
import dev.tactus.scenarios.definition.expr.OverTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's own metrics, stop conditions and invariants, each by name and in the file's order.
 *
 * @param late binds one more condition, for a world that is running already
 */
public record Measures(
        Map<Metric, Expression> metrics,
        List<Condition> stops,
        List<Condition> invariants,
        OverTime overTime,
        Function<ExpressionText, Expression> late) {
    /** A named condition, and its text. */
    public record Condition(String name, String text, Expression test) {}

    public static Measures none() {
        return new Measures(Map.of(), List.of(), List.of(), new OverTime(), text -> {
            throw new IllegalStateException("The scenario has not been bound yet.");
        });
    }

    void install(WorldBuilder builder) {
        overTime.install(builder);
        metrics.forEach((metric, value) -> builder.metric(metric, readerOf(value)));
    }

    /** It keeps the context of the world that asked last, so that reading a metric allocates nothing. */
    private static ToDoubleFunction<World> readerOf(Expression metric) {
        AtomicReference<@Nullable Context> last = new AtomicReference<>();
        return world -> {
            Context context = last.get();
            if (context == null || !context.isOf(world)) {
                context = new Context(world);
                last.set(context);
            }
            return metric.in(context);
        };
    }
}
