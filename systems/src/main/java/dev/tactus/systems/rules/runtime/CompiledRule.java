package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Tick;
import java.util.List;
import java.util.Optional;

/**
 * A rule that is ready for any number of worlds.
 *
 * @param system what the profiler and {@code diff} call it
 * @param name what reasons call it
 * @param event the one that it runs on, if any
 */
public record CompiledRule(
        String system,
        String name,
        Schedule schedule,
        Optional<EventType<?>> event,
        Subjects subjects,
        Usage usage,
        Program program,
        Space space,
        int maxEntities) {
    /**
     * When a rule runs, and in which order.
     *
     * @param every the seconds between its runs, or 0 for each tick
     */
    public record Schedule(boolean atStart, double every, boolean shuffled) {
        boolean isDue(Tick tick) {
            if (atStart) return tick.number() == 0;
            double period = every * Math.round(1 / tick.seconds());
            return period <= 1 || periodsIn(tick.number() + 1, period) > periodsIn(tick.number(), period);
        }

        /** The slack is for a period such as 0.1 s, which no double holds exactly. */
        private static long periodsIn(long ticks, double period) {
            return (long) ((double) ticks / period * (1 + 1e-12));
        }
    }

    /** What it runs for. */
    public enum Subjects {
        NONE,
        ENTITIES,
        CELLS
    }

    /** Then entities can take their turns at once, with the same result. */
    public boolean isLocal() {
        return subjects == Subjects.ENTITIES && event.isEmpty() && !usage.seesOthers && !usage.isSerial;
    }

    /** What both kinds of system need. */
    Access declare(Access access) {
        usage.declarations.forEach(declaration -> declaration.accept(access));
        usage.written.forEach(field -> access.writes((ComponentType<?>) field.owner()));
        return access.reads(Globals.RESOURCE).reads(PendingDespawns.RESOURCE);
    }

    Query query() {
        List<ComponentType<?>> required = usage.seesOthers ? List.of() : List.copyOf(usage.required);
        return new Query(
                required,
                List.of(),
                usage.components().stream()
                        .filter(type -> !required.contains(type))
                        .toList());
    }
}
