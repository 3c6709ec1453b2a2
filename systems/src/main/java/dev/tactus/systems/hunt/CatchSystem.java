package dev.tactus.systems.hunt;

import dev.tactus.components.decision.Strike;
import dev.tactus.components.hunt.Caught;
import dev.tactus.components.hunt.Quarry;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import org.jspecify.annotations.Nullable;

/** Catches the quarry whose middles lie under a strike. Of two strikes on one, the first counts. */
final class CatchSystem implements SerialSystem {
    private static final Query QUARRY = Query.with(Quarry.TYPE, Absence.TYPE);
    private static final Scratch<Victims> VICTIMS = Scratch.of(Victims::new);
    private static final Reason CAUGHT = Reason.of("tactus.caught", "is caught by {} with {}");

    private static final class Victims implements NeighbourIndex.Filter {
        final Neighbours found = new Neighbours(16);

        @Nullable
        Tick tick;

        long hunter;

        @Override
        public boolean accepts(long entity, double squaredDistance) {
            return tick != null
                    && entity != hunter
                    && tick.has(entity, Quarry.TYPE)
                    && tick.has(entity, Absence.TYPE)
                    && tick.get(entity, Absence.TICKS) == 0;
        }
    }

    @Override
    public void declare(Access access) {
        access.reads(Strike.TYPE)
                .queries(QUARRY)
                .writes(Absence.TYPE)
                .reads(NeighbourIndex.RESOURCE)
                .uses(VICTIMS)
                .emits(Caught.TYPE)
                .adds(Disabled.TYPE)
                .despawns();
    }

    @Override
    public void update(Tick tick) {
        Events strikes = tick.events(Strike.TYPE);
        Victims victims = tick.scratch(VICTIMS);
        victims.tick = tick;
        for (int strike = 0; strike < strikes.size(); strike++) {
            victims.hunter = strikes.read(Strike.AGENT)[strike];
            do {
                tick.read(NeighbourIndex.RESOURCE)
                        .within(
                                strikes.read(Strike.X)[strike],
                                strikes.read(Strike.Z)[strike],
                                strikes.read(Strike.RADIUS)[strike],
                                victims,
                                victims.found);
                for (int i = 0; i < victims.found.size(); i++) {
                    take(victims.found.entity(i), victims.hunter, strikes.read(Strike.ACTION)[strike], tick);
                }
            } while (victims.found.size() == victims.found.capacity());
        }
    }

    private static void take(long quarry, long hunter, int action, Tick tick) {
        tick.set(quarry, Absence.TICKS, Math.max(1, tick.ticksIn(tick.get(quarry, Quarry.RESPAWN_SECONDS))));
        if (tick.get(quarry, Quarry.RESPAWNS)) {
            tick.commands().add(quarry, Disabled.TYPE);
        } else {
            tick.commands().despawn(quarry);
        }
        tick.commands()
                .emit(Caught.TYPE)
                .set(Caught.HUNTER, hunter)
                .set(Caught.QUARRY, quarry)
                .set(Caught.ACTION, action);
        tick.explain(quarry, CAUGHT).entity(hunter).symbol(action);
    }
}
