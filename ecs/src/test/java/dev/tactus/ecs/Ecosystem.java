package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.pings;
import static dev.tactus.ecs.Fixtures.rows;
import static dev.tactus.ecs.Fixtures.serial;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Owner;
import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.Fixtures.Tally;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** A world in which every kind of command, event and draw happens in every tick, and order matters to each. */
final class Ecosystem {
    static final Prefab CELL = Prefab.named("cell").with(Count.TYPE, Heat.TYPE, Item.LIST);
    private static final RandomStream FATE = RandomStream.named("fate");

    private Ecosystem() {}

    static WorldBuilder builder(long seed) {
        return Fixtures.builder()
                .seed(seed)
                .prefab(CELL, 2000)
                .resource(Tally.KEY, new Tally())
                .system("listen", Phase.PERCEIVE, serial(a -> a.reads(Ping.TYPE).writes(Tally.KEY), Ecosystem::listen))
                .system("live", Phase.DECIDE, rows(Ecosystem::declareLife, Ecosystem::live))
                .system("warm", Phase.DECIDE, rows(a -> a.writes(Heat.TYPE).grain(8), Ecosystem::warm))
                .system(
                        "copy",
                        Phase.DECIDE,
                        rows(a -> a.reads(Heat.TYPE).writes(Count.TYPE).grain(8), Ecosystem::copy));
    }

    static World populate(WorldBuilder builder) {
        World world = builder.build();
        for (int i = 0; i < 200; i++) world.spawn(CELL);
        return world;
    }

    private static void declareLife(Access access) {
        access.reads(Count.TYPE).spawns(CELL).despawns().emits(Ping.TYPE).grain(8);
        access.adds(Marked.TYPE, Owner.TYPE).removes(Marked.TYPE).edits(Item.LIST);
    }

    private static void live(Rows rows, Tick tick) {
        Commands commands = tick.commands();
        for (int row = rows.from(); row < rows.to(); row++) {
            long entity = rows.entities()[row];
            int count = rows.read(Count.VALUE)[row];
            switch (tick.randomInt(FATE, entity, 0, 8)) {
                case 0 -> commands.add(commands.spawn(CELL, entity), Owner.TYPE).set(Owner.ENTITY, entity);
                case 1 -> commands.despawn(entity);
                case 2 -> commands.add(entity, Marked.TYPE);
                case 3 -> commands.remove(entity, Marked.TYPE);
                case 4, 5 -> commands.append(entity, Item.LIST).set(Item.ID, count);
                default -> commands.emit(Ping.TYPE).set(Ping.FROM, entity).set(Ping.VALUE, count);
            }
        }
    }

    private static void warm(Rows rows, Tick tick) {
        float[] degrees = rows.write(Heat.DEGREES);
        for (int row = rows.from(); row < rows.to(); row++) {
            degrees[row] += tick.randomFloat(FATE, rows.entities()[row], 1);
        }
    }

    private static void copy(Rows rows, Tick tick) {
        for (int row = rows.from(); row < rows.to(); row++) {
            rows.write(Count.VALUE)[row] = (int) (100 * rows.read(Heat.DEGREES)[row]);
        }
    }

    private static void listen(Tick tick) {
        Tally tally = tick.write(Tally.KEY);
        Events pings = tick.events(Ping.TYPE);
        for (int i = 0; i < pings.size(); i++) tally.sum = 31 * tally.sum + pings.read(Ping.VALUE)[i];
    }
}
