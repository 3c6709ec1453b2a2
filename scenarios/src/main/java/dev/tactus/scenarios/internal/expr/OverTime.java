package dev.tactus.scenarios.internal.expr;

import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import java.util.ArrayList;
import java.util.List;

/** A scenario's functions over all ticks so far. Each has a running result, which a world keeps in a {@link History}. */
public final class OverTime {
    static final List<String> FUNCTIONS = List.of("total", "average", "highest", "lowest", "first");

    /** Inner functions come before those that use them. */
    private final List<Fold> folds = new ArrayList<>();

    private final List<Double> starts = new ArrayList<>();
    private long fingerprint;

    /** {@code text} is the call as it was written. */
    Term call(String function, List<Term> arguments, String text) {
        Operators.requireCount(function, arguments, 1, 1);
        fingerprint = 31 * fingerprint + text.replaceAll("\\s", "").hashCode();
        Expression value = function.equals("first")
                ? arguments.get(0).asCondition()
                : arguments.get(0).asNumber();
        // Its argument is evaluated once a tick, however often the result is read, so the term is small.
        Term result = Term.of(
                Term.Type.NUMBER,
                switch (function) {
                    case "highest" -> keep(Double.NaN, (most, context) -> Fold.greater(most, value.in(context)));
                    case "lowest" -> keep(Double.NaN, (least, context) -> Fold.lesser(least, value.in(context)));
                    case "first" ->
                        keep(
                                Double.NaN,
                                (tick, context) -> Double.isNaN(tick) && value.in(context) != 0
                                        ? (double) context.world.tick()
                                        : tick);
                    case "total" -> total(value);
                    default -> average(value);
                });
        return function.equals("highest") || function.equals("lowest") ? result.asPreciseAs(arguments.get(0)) : result;
    }

    /** Gives the world its running results, if there are any. */
    public void install(WorldBuilder world) {
        if (!folds.isEmpty()) {
            world.resource(History.RESOURCE, new History(starts, fingerprint)).afterEachTick(this::follower);
        }
    }

    private Runnable follower(World world) {
        Context context = new Context(world);
        return () -> {
            double[] results = world.write(History.RESOURCE).results;
            for (int i = 0; i < results.length; i++) {
                results[i] = folds.get(i).next(results[i], context);
            }
        };
    }

    private Expression total(Expression value) {
        return keep(0, (total, context) -> {
            double more = value.in(context);
            return Double.isNaN(more) ? total : total + more;
        });
    }

    private Expression average(Expression value) {
        Expression latest = keep(Double.NaN, (old, context) -> value.in(context));
        Expression sum = total(latest);
        Expression ticks = total(context -> Double.isNaN(latest.in(context)) ? 0 : 1);
        return context -> sum.in(context) / ticks.in(context);
    }

    private Expression keep(double start, Fold fold) {
        int slot = folds.size();
        folds.add(fold);
        starts.add(start);
        return context -> context.world.read(History.RESOURCE).results[slot];
    }
}
