package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.systems.character.CharacterPlugin;
import dev.tactus.systems.rewind.RewindPlugin;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** What the scenario {@code outbreak} has beside its rules. Unless the world has a server by its first tick, simulated clients play each viewer. */
public final class OutbreakPlugin implements Plugin {
    private static final Settings<LinkConditions> LINK =
            Settings.of(MethodHandles.publicLookup(), "outbreak.link", LinkConditions.class);

    /** Of one item in a slot. */
    private static final int STACK = 5;

    public OutbreakPlugin() {}

    @Override
    public String name() {
        return "outbreak";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(LINK, Fire.TYPE, OpenDoor.TYPE, Loot.TYPE, Item.LIST, Checkpoint.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new ReplicationPlugin(), new CharacterPlugin(), new RewindPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.extend(ReplicationPlugin.TYPES, Survivor.NEEDS)
                .system(
                        "outbreak.loot",
                        Phase.INPUT,
                        access -> access.reads(Loot.TYPE).writes(Item.LIST),
                        OutbreakPlugin::stow)
                .resourceFrom(SimulatedPlayers.RESOURCE, setup -> new SimulatedPlayers(setup.settings(LINK)))
                .afterEachTick(run -> () -> run.write(SimulatedPlayers.RESOURCE).play(run))
                .observedMetric(
                        Metric.named("hitRate")
                                .of(Metric.Kind.SHARE)
                                .better(Metric.Better.HIGHER)
                                .meaning("Shots that hit the zombie that their client drew and aimed at"),
                        run -> run.read(SimulatedPlayers.RESOURCE).hitRate())
                .observedMetric(
                        Metric.named("eventsLost")
                                .of(Metric.Kind.COUNT)
                                .better(Metric.Better.LOWER)
                                .meaning("Reliable events that were missed, doubled or out of order"),
                        run -> run.read(SimulatedPlayers.RESOURCE).eventsLost())
                .observedMetric(
                        Metric.named("predictionError")
                                .in("m")
                                .better(Metric.Better.LOWER)
                                .meaning("The mean correction of a client's own entity"),
                        run -> run.read(SimulatedPlayers.RESOURCE).predictionError());
    }

    /** What finds no room is lost. */
    private static void stow(Tick tick) {
        Events loot = tick.events(Loot.TYPE);
        for (int i = 0; i < loot.size(); i++) {
            if (!tick.has(loot.read(Loot.WHO)[i], Item.LIST)) continue;
            Rows rows = tick.find(loot.read(Loot.WHO)[i]);
            Lists items = rows.write(Item.LIST);
            int slot = slotFor(loot.read(Loot.NAME)[i], items, rows.from());
            if (slot < 0) continue;
            items.write(Item.NAME)[slot] = loot.read(Loot.NAME)[i];
            items.write(Item.COUNT)[slot]++;
        }
    }

    private static int slotFor(int name, Lists items, int row) {
        for (int slot = items.start(row); slot < items.start(row) + items.size(row); slot++) {
            if (items.read(Item.NAME)[slot] == name && items.read(Item.COUNT)[slot] < STACK) return slot;
        }
        return items.size(row) < Item.LIST.reserve() ? items.add(row) : -1;
    }
}
