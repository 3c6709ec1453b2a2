package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static dev.tactus.ecs.Fixtures.rows;
import static dev.tactus.ecs.Fixtures.serial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Owner;
import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.Fixtures.Tally;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MisuseTest {
    private static final class Notes implements Resettable {
        static final Resource<Notes> KEY = Resource.observer("test.notes", Notes.class);
        int count = 1;

        @Override
        public void reset() {
            count = 0;
        }
    }

    private static void assertFails(Consumer<Access> declaration, BiConsumer<Rows, Tick> body, String message) {
        World world = builder()
                .resource(Tally.KEY, new Tally())
                .system("culprit", Phase.MOVE, rows(declaration, body))
                .build();
        world.spawn(new Count(1), Heat.TYPE.defaults(), new Owner(0), new Item(1, 1));
        assertThatThrownBy(world::step)
                .isInstanceOf(SystemException.class)
                .hasMessageContainingAll("\"culprit\"", message);
    }

    private static void assertRefused(Phase phase, Consumer<Access> declaration, String message) {
        assertThatThrownBy(() -> builder()
                        .system("culprit", phase, rows(declaration, (rows, tick) -> {}))
                        .build())
                .hasMessageContainingAll("\"culprit\"", message);
    }

    @Test
    void undeclaredAccessNamesTheDeclarationToAdd() {
        Consumer<Access> count = access -> access.reads(Count.TYPE);
        assertFails(count, (rows, tick) -> rows.write(Count.VALUE), "access.writes(Count.TYPE)");
        assertFails(count, (rows, tick) -> rows.read(Heat.DEGREES), "access.reads(Heat.TYPE)");
        assertFails(count, (rows, tick) -> tick.get(rows.entities()[0], Count.VALUE), "access.looksUp(Count.TYPE)");
        assertFails(count, (rows, tick) -> tick.events(Ping.TYPE), "access.reads(Ping.TYPE)");
        assertFails(count, (rows, tick) -> tick.read(Tally.KEY), "access.reads(resource)");
        assertFails(count, (rows, tick) -> tick.query(Query.with(Heat.TYPE)), "access.queries(query)");
        assertFails(count, (rows, tick) -> tick.commands().emit(Ping.TYPE), "access.emits(Ping.TYPE)");
        assertFails(count, (rows, tick) -> tick.commands().despawn(1), "access.despawns()");
        assertFails(count, (rows, tick) -> tick.commands().add(1, Marked.TYPE), "access.adds(Marked.TYPE)");
        assertFails(a -> a.writes(Count.TYPE), (rows, tick) -> tick.set(1, Count.VALUE, 2), "outside its own rows");
    }

    @Test
    void checkedModeCatchesWritesThroughReadHandles() {
        assertFails(
                a -> a.reads(Count.TYPE),
                (rows, tick) -> rows.read(Count.VALUE)[0]++,
                "writes Count but declares only reads");
        assertFails(
                a -> a.reads(Item.LIST), (rows, tick) -> rows.read(Item.LIST).read(Item.ID)[0]++, "writes Item but");
        assertFails(a -> a.reads(Tally.KEY), (rows, tick) -> tick.read(Tally.KEY).sum++, "test.tally");
        assertFails(a -> a.reads(Count.TYPE), (rows, tick) -> rows.entities()[0]++, "rows.entities()");
    }

    @Test
    void aProvisionalHandleInAColumnOrListIsRefusedInEveryMode() {
        record Child(@EntityRef long entity) {}
        ListComponent<Child> children = ListComponent.of(MethodHandles.lookup(), "test.child", Child.class, 1);
        Map<String, Function<Rows, long[]>> columns = Map.of(
                "Owner.entity", rows -> rows.write(Owner.ENTITY),
                "Child.entity", rows -> rows.write(children).write(children.longField("entity")));
        columns.forEach((field, column) -> {
            World world = builder()
                    .checked(false)
                    .system(
                            "parent",
                            Phase.MOVE,
                            a -> a.writes(Owner.TYPE, children).spawns(Ecosystem.CELL),
                            (rows, tick) ->
                                    column.apply(rows)[0] = tick.commands().spawn(Ecosystem.CELL, Entities.NONE))
                    .build();
            world.spawn(new Owner(0), new Child(0));
            assertThatThrownBy(world::step).hasMessageContainingAll("\"parent\"", "a provisional handle to " + field);
        });
    }

    @Test
    void declarationsThatWouldDependOnThreadsOrObserversAreRefused() {
        assertRefused(Phase.MOVE, a -> a.writes(Count.TYPE).looksUp(Count.TYPE), "looks up Count while it writes it");
        assertRefused(Phase.MOVE, a -> a.writes(Count.TYPE).queries(Query.with(Count.TYPE)), "looks up Count while");
        assertRefused(Phase.MOVE, a -> a.writes(Tally.KEY), "make it a SerialSystem");
        assertRefused(Phase.MOVE, a -> a.reads(Notes.KEY), "the simulation must not see");
        assertRefused(Phase.MOVE, a -> a.reads(Tally.KEY), "no resource \"test.tally\"");
        assertRefused(Phase.REPLICATE, a -> a.writes(Count.TYPE), "only reads");
        assertRefused(Phase.REPLICATE, a -> a.emits(Ping.TYPE), "only reads");
    }

    @Test
    void anObserverStaysOutOfTheHashAndIsResetByARestore() {
        World world = builder().resource(Notes.KEY, new Notes()).build();
        assertThat(world.hash()).isEqualTo(builder().build().hash());
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        world.restore(snapshot);
        assertThat(world.read(Notes.KEY).count).isZero();
    }

    @Test
    void theWorldRefusesCallsDuringATick() {
        World[] world = new World[1];
        world[0] = builder()
                .system("sneak", Phase.MOVE, serial(a -> {}, tick -> world[0].spawn(new Count(1))))
                .build();
        assertThatThrownBy(world[0]::step).hasMessageContainingAll("\"sneak\"", "during a tick");
    }

    @Test
    void theWorldRefusesOtherThreadsUntilItIsReleased() throws Exception {
        World world = builder().build();
        world.step();
        ExecutorService other = Executors.newSingleThreadExecutor();
        try {
            assertThatThrownBy(() -> other.submit(world::step).get()).hasMessageContaining("world.release()");
            world.release();
            other.submit(world::step).get();
            assertThatThrownBy(world::step).hasMessageContaining("belongs to thread");
        } finally {
            other.shutdown();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"joml.fastmath", "joml.useMathFma"})
    void inexactJomlIsRefusedUnlessTheHostOptsOut(String option) {
        System.setProperty(option, "");
        try {
            assertThatThrownBy(() -> builder().build()).hasMessageContaining(option);
            assertThat(builder().allowInexactMath().build().tick()).isZero();
        } finally {
            System.clearProperty(option);
        }
    }

    @Test
    void reservingBeyondTheEntityLimitIsRefusedBeforeAnythingIsAllocated() {
        WorldBuilder builder =
                builder().prefab(Ecosystem.CELL, Entities.MAX_COUNT).prefab(Prefab.named("one more"), 1);
        assertThatThrownBy(builder::build).hasMessageContaining("at most 16777215");
    }

    @Test
    void aSlotRetiresBeforeItsGenerationCouldRepeat() {
        Prefab empty = Prefab.named("empty");
        World world = builder().prefab(empty, 1).build();
        long entity = world.spawn(empty);
        long last = entity;
        while (Entities.index(entity) == 1) {
            last = entity;
            world.despawn(entity);
            entity = world.spawn(empty);
        }
        assertThat(Entities.generation(last)).isEqualTo((1 << 23) - 1);
        assertThat(List.of(world.isAlive(1), world.isAlive(last), world.isAlive(entity)))
                .containsExactly(false, false, true);
    }

    /** For each entity, the inner walk counts all, or with {@code leaveEarly} one table's. */
    private static int pairs(WorldView view, Query query, boolean leaveEarly) {
        int pairs = 0;
        for (Cursor outer = view.query(query); outer.next(); ) {
            for (int row = outer.from(); row < outer.to(); row++) {
                for (Cursor inner = view.query(query); inner.next(); ) {
                    pairs += inner.to() - inner.from();
                    if (leaveEarly) break;
                }
            }
        }
        return pairs;
    }

    @Test
    void walksOverOneQueryNestInAHostAndInASystem() {
        Query counted = Query.with(Count.TYPE);
        List<Integer> inSystem = new ArrayList<>();
        World world = builder()
                .system("pairs", Phase.DECIDE, a -> a.queries(counted), tick -> {
                    inSystem.add(pairs(tick, counted, false));
                    inSystem.add(pairs(tick, counted, true));
                })
                .build();
        for (int i = 0; i < 10; i++) {
            world.spawn(new Count(0));
            world.spawn(new Count(0), new Marked());
        }
        world.step();
        assertThat(List.of(pairs(world, counted, false), pairs(world, counted, true)))
                .isEqualTo(inSystem)
                .containsExactly(20 * 20, 20 * 10);
    }
}
