package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.scenarios.definition.Measures;
import dev.tactus.scenarios.definition.expr.Context;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Steps one world, and looks at the scenario's conditions at the start and after each tick. */
final class ScenarioRunner {
    private final World world;
    private final Measures measures;
    private final Context context;

    ScenarioRunner(World world, Measures measures) {
        this.world = world;
        this.measures = measures;
        this.context = new Context(world);
    }

    /** Runs for at most {@code ticks}. Without {@code mayStop}, only a broken invariant ends it sooner. */
    Ending run(long ticks, boolean mayStop) {
        Optional<Ending> early = advance(ticks, mayStop);
        if (early.isPresent()) return early.get();
        if (!mayStop || measures.stops().isEmpty()) return new Ending(Ending.Status.OK, "");
        return new Ending(Ending.Status.TICK_LIMIT, "no stop condition held by " + now());
    }

    /** Returns nothing if no condition has ended the run within so many ticks. */
    Optional<Ending> advance(long ticks, boolean mayStop) {
        for (long done = 0; ; done++) {
            Optional<String> broken = brokenInvariant();
            if (broken.isPresent()) return Optional.of(new Ending(Ending.Status.INVARIANT, broken.get()));
            Measures.Condition met = mayStop ? first(measures.stops(), true) : null;
            if (met != null) return Optional.of(new Ending(Ending.Status.OK, met.name()));
            if (done >= ticks) return Optional.empty();
            if (Thread.currentThread().isInterrupted()) throw new CancellationException("the run was interrupted");
            world.step();
        }
    }

    Optional<String> brokenInvariant() {
        Measures.Condition broken = first(measures.invariants(), false);
        return broken == null ? Optional.empty() : Optional.of(describe(broken));
    }

    private Measures.@Nullable Condition first(List<Measures.Condition> conditions, boolean outcome) {
        for (int i = 0; i < conditions.size(); i++) {
            if (context.holds(conditions.get(i).test()) == outcome) return conditions.get(i);
        }
        return null;
    }

    private String describe(Measures.Condition invariant) {
        long entity = context.counterexample();
        String culprit = entity == Entities.NONE ? "" : " for entity " + entity;
        return "invariant \"" + invariant.name() + "\" is false at " + now() + culprit + ": " + invariant.text();
    }

    private String now() {
        return "tick " + world.tick() + " (" + Numbers.brief((double) world.tick() / world.ticksPerSecond()) + " s)";
    }
}
