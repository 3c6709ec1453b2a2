package dev.tactus.systems.rules.runtime;

import dev.tactus.components.intent.Intent;
import dev.tactus.components.intent.Intents;
import dev.tactus.components.intent.Priority;
import dev.tactus.components.navigation.Route;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.Consumer;

/** Runs a rule for one subject after another, so that each sees what those before it have done. */
public final class SerialRuleSystem implements SerialSystem {
    /** The JIT compiles a method well only once it has often been called, however long it loops. */
    private static final int BLOCK = 256;

    private static final Query ALL = Query.with();
    private static final Query WALKERS = Query.with(Intent.LIST, Route.TYPE).optional(Priority.LIST);

    private final CompiledRule rule;
    private final Consumer<Access> after;
    private final Query query;
    private final Resource<Room> room;
    private final boolean hasEntities;
    private final ComponentType<?>[] required;

    /** A rule's working memory, which is as large as the world. */
    private static final class Room implements Resettable {
        final Turn turn;

        /** The subjects. */
        int[] order;

        int count;

        Room(CompiledRule rule, int reserve) {
            turn = new Turn(rule, reserve);
            order = new int
                    [Math.max(
                            reserve + 1,
                            rule.subjects() == CompiledRule.Subjects.CELLS
                                    ? rule.space().cells()
                                    : 0)];
        }

        @Override
        public void reset() {
            // It holds nothing between ticks.
        }

        void enlist(int from, int to) {
            order = IntArrays.grow(order, count + to - from);
            for (int subject = from; subject < to; subject++) order[count++] = subject;
        }
    }

    public SerialRuleSystem(CompiledRule rule, Consumer<Access> after, WorldBuilder world) {
        this.rule = rule;
        this.after = after;
        query = rule.query();
        required = rule.usage().required.toArray(ComponentType<?>[]::new);
        hasEntities = rule.usage().seesOthers || rule.subjects() == CompiledRule.Subjects.ENTITIES;
        room = Resource.cache("tactus." + rule.system(), Room.class);
        world.resourceFrom(room, setup -> new Room(rule, hasEntities ? setup.reserved(ALL) : 0));
    }

    @Override
    public void declare(Access access) {
        rule.declare(access)
                .queries(query)
                .writes(room)
                .writes(Globals.RESOURCE)
                .writes(PendingDespawns.RESOURCE);
        rule.event().ifPresent(access::reads);
        if (!rule.usage().spawned.isEmpty()) access.queries(ALL);
        if (rule.usage().goes) Intents.declareSerial(access).queries(WALKERS);
        after.accept(access);
    }

    @Override
    public void update(Tick tick) {
        Events events = rule.event().isPresent() ? tick.events(rule.event().get()) : null;
        if (events == null ? !rule.schedule().isDue(tick) : events.size() == 0) return;
        Room own = tick.write(room);
        Turn turn = own.turn;
        load(own, tick);
        if (events != null) turn.events = events;
        for (turn.event = 0; turn.event < (events == null ? 1 : events.size()); turn.event++) {
            if (rule.schedule().shuffled()) turn.shuffle(own.order, own.count);
            for (int from = 0; from < own.count; from += BLOCK) {
                rule.program().run(turn, own.order, from, Math.min(own.count, from + BLOCK));
            }
        }
        int slot = 1;
        for (Cursor rows = tick.query(query); rows.next(); slot += rows.to() - rows.from()) {
            if (hasEntities) turn.sheet.store(rows, rows.from(), rows.to(), slot);
        }
    }

    private void load(Room own, Tick tick) {
        Turn turn = own.turn;
        turn.begin(tick);
        own.count = 0;
        for (Cursor rows = tick.query(query); rows.next(); ) {
            int first = turn.sheet.size;
            if (hasEntities) turn.sheet.load(rows, rows.from(), rows.to(), tick);
            if (hasSubjects(rows)) own.enlist(first, turn.sheet.size);
        }
        if (rule.subjects() == CompiledRule.Subjects.NONE) own.enlist(0, 1);
        if (rule.subjects() == CompiledRule.Subjects.CELLS) {
            if (rule.schedule().shuffled()) own.enlist(0, rule.space().cells());
            else own.count = rule.space().cells();
        }
        if (rule.usage().follows) turn.sheet.resolve();
        if (rule.usage().spawned.isEmpty()) return;
        turn.effects.population = 0;
        for (Cursor rows = tick.query(ALL); rows.next(); ) turn.effects.population += rows.to() - rows.from();
    }

    private boolean hasSubjects(Rows rows) {
        for (ComponentType<?> type : required) {
            if (!rows.has(type)) return false;
        }
        return rule.subjects() == CompiledRule.Subjects.ENTITIES;
    }
}
