package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A scenario's functions over all ticks so far. Each has a running result, which a world keeps in a {@link RunningResults}. */
public final class OverTime {
    static final List<String> FUNCTIONS =
            List.of("total", "average", "highest", "lowest", "first", "secondsUntil", "secondsWhile");

    /** Inner functions come before those that use them. */
    private final List<Fold> folds = new ArrayList<>();

    private final List<Double> starts = new ArrayList<>();
    private final LongList keys = new LongArrayList();
    private long fingerprint;

    /** {@code text} is the call as it was written. */
    Term call(String function, List<Term> arguments, String text) {
        Operators.requireCount(function, arguments, 1, 1);
        int digest = text.replaceAll("\\s", "").hashCode();
        fingerprint = 31 * fingerprint + digest;
        Term result = compile(function, arguments.get(0));
        for (int part = 0; keys.size() < folds.size(); part++) keys.add((long) digest << Integer.SIZE | part);
        return result;
    }

    private Term compile(String function, Term argument) {
        return switch (function) {
            case "highest" -> extreme(argument, Fold::greater);
            case "lowest" -> extreme(argument, Fold::lesser);
            case "first" -> number(first(argument.asCondition())).as(Metric.Kind.TIME_UNTIL, "ticks");
            case "secondsUntil" -> inSeconds(first(argument.asCondition())).as(Metric.Kind.TIME_UNTIL, "s");
            case "secondsWhile" -> inSeconds(total(argument.asCondition())).as(Metric.Kind.NUMBER, "s");
            case "total" -> number(total(argument.asNumber())).asSumOf(argument);
            default -> number(average(argument.asNumber())).asMeanOf(argument);
        };
    }

    /** How many calls of such functions the scenario has. */
    public int count() {
        return folds.size();
    }

    /** Gives the world its running results, if there are any. */
    public void install(WorldBuilder world) {
        if (!folds.isEmpty()) {
            RunningResults.Functions functions = new RunningResults.Functions(keys, fingerprint);
            world.resource(RunningResults.Functions.RESOURCE, functions)
                    .resource(RunningResults.RESOURCE, new RunningResults(starts, functions))
                    .afterEachTick(this::follower);
        }
    }

    private Runnable follower(World world) {
        Context context = new Context(world);
        return () -> {
            double[] results = world.write(RunningResults.RESOURCE).results;
            for (int i = 0; i < results.length; i++) {
                results[i] = folds.get(i).next(results[i], context);
            }
        };
    }

    /** An argument is evaluated once a tick, however often the result is read, so the term is small. */
    private static Term number(Expression result) {
        return Term.of(Term.Type.NUMBER, result);
    }

    private static Term inSeconds(Expression ticks) {
        return number(context -> ticks.in(context) / context.world.ticksPerSecond());
    }

    private Term extreme(Term argument, DoubleBinaryOperator choice) {
        Expression value = argument.asNumber();
        Term result = number(keep(Double.NaN, (best, context) -> choice.applyAsDouble(best, value.in(context))));
        Metric.Kind kind = argument.traits().kind();
        boolean kept = kind == Metric.Kind.COUNT || kind == Metric.Kind.SHARE;
        return result.asPreciseAs(argument)
                .as(kept ? kind : Metric.Kind.NUMBER, argument.traits().unit());
    }

    private Expression first(Expression condition) {
        return keep(
                Double.NaN,
                (tick, context) ->
                        Double.isNaN(tick) && condition.in(context) != 0 ? (double) context.world.tick() : tick);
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
        return context -> context.world.read(RunningResults.RESOURCE).results[slot];
    }
}
