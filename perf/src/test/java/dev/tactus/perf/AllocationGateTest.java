package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.host.Interpolator;
import dev.tactus.ecs.host.SharedView;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.LaneSystem;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.motion.MotionPlugin;
import dev.tactus.systems.neighbours.NeighboursPlugin;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationGateTest {
    private record Age(int ticks) {
        static final Component<Age> TYPE = Component.of(MethodHandles.lookup(), "test.age", Age.class);
        static final IntField TICKS = TYPE.intField("ticks");
    }

    private record Old() {
        static final Component<Old> TYPE = Component.of(MethodHandles.lookup(), "test.old", Old.class);
    }

    private record Scar(int tick) {
        static final ListComponent<Scar> LIST = ListComponent.of(MethodHandles.lookup(), "test.scar", Scar.class, 2);
    }

    private record Died(@EntityRef long entity) {
        static final EventType<Died> TYPE = EventType.of(MethodHandles.lookup(), "test.died", Died.class);
        static final LongField ENTITY = TYPE.longField("entity");
    }

    private static final Prefab MAYFLY = Prefab.named("mayfly").with(Age.TYPE, Scar.LIST);

    private volatile Object sink;

    /** Each entity outgrows its list, changes tables, and is replaced by its children after five ticks. */
    private record Life(int children) implements RowSystem {
        @Override
        public void declare(Access access) {
            access.writes(Age.TYPE)
                    .spawns(MAYFLY)
                    .despawns()
                    .adds(Old.TYPE)
                    .edits(Scar.LIST)
                    .emits(Died.TYPE)
                    .grain(50);
        }

        @Override
        public void update(Rows rows, Tick tick) {
            for (int row = rows.from(); row < rows.to(); row++) {
                long entity = rows.entities()[row];
                int age = ++rows.write(Age.TICKS)[row];
                if (age < 4) tick.commands().append(entity, Scar.LIST);
                if (age == 3) tick.commands().add(entity, Old.TYPE);
                if (age < 5) continue;
                tick.commands().despawn(entity);
                tick.commands().emit(Died.TYPE).set(Died.ENTITY, entity);
                for (int i = 0; i < children; i++) tick.commands().spawn(MAYFLY, entity);
            }
        }
    }

    private static World mayflies(WorldBuilder builder, int children) {
        World world = builder.prefab(MAYFLY, 1000)
                .input(Died.TYPE)
                .system("life", Phase.DECIDE, new Life(children))
                .build();
        for (int i = 0; i < 1000; i++) world.set(world.spawn(MAYFLY), Age.TICKS, i % 2);
        return world;
    }

    private LaneSystem wasting(Predicate<Tick> when) {
        return new LaneSystem() {
            @Override
            public void declare(Access access) {}

            @Override
            public int lanes(WorldView world) {
                return 8;
            }

            @Override
            public void update(int lane, Tick tick) {
                LockSupport.parkNanos(50_000); // Gives the workers time to take lanes.
                if (when.test(tick)) sink = new long[126];
            }
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void spawningDyingListsEventsAndInputsAllocateNothingFromTheFirstTick(int threads) {
        try (World world = mayflies(World.builder().threads(threads), 1)) {
            AllocationGate.check(Profiler.measure(world, 0, 200, () -> world.offer(new Died(1))));
            assertThat(world.entityCount()).isEqualTo(1000);
            assertThat(world.isAlive(1)).isFalse();
        }
    }

    /** Each new lamp starts a timer, at whose end its post is replaced, and it with that. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void relationshipsSwitchesWatchesAndTimersAllocateNothing(int threads) {
        Prefab lamp = Prefab.named("lamp").with(Attachment.TYPE, Age.TYPE);
        Prefab post = Prefab.named("post").with(new Velocity(1, 0, 0)).withChild(Attachment.CARRIER, lamp);
        WorldBuilder builder = World.builder()
                .threads(threads)
                .plugin(new MotionPlugin())
                .prefab(post, 300)
                .system(
                        "wind",
                        Phase.DECIDE,
                        access -> access.added(Attachment.TYPE)
                                .schedules(Died.TYPE)
                                .switches(Velocity.TYPE)
                                .grain(10),
                        (rows, tick) -> {
                            for (int i = rows.from(); i < rows.to(); i++) {
                                long carrier = rows.read(Attachment.CARRIER)[i];
                                tick.timers()
                                        .after(1 + Entities.index(carrier) % 7, Died.TYPE, carrier)
                                        .set(Died.ENTITY, carrier);
                                tick.commands().switchTo(carrier, Velocity.TYPE, carrier % 3 == 0);
                            }
                        })
                .system(
                        "fell",
                        Phase.MOVE,
                        access -> access.reads(Died.TYPE).despawns().spawns(post),
                        tick -> {
                            Events due = tick.events(Died.TYPE);
                            for (int i = 0; i < due.size(); i++) {
                                tick.commands().despawn(due.read(Died.ENTITY)[i]);
                                tick.commands().spawn(post, Entities.NONE);
                            }
                        });
        try (World world = builder.build()) {
            world.spawn(post, new long[300]);
            AllocationGate.check(world, 0, 100);
            assertThat(world.entityCount()).isEqualTo(600);
            assertThat(world.isAlive(2)).isFalse();
        }
    }

    @Test
    void theNeighbourIndexAndAHostsViewsAllocateNothing() {
        Scratch<Neighbours> near = Scratch.of(() -> new Neighbours(8));
        Prefab dot = Prefab.named("dot").with(new Velocity(1, 0, 0));
        WorldBuilder builder = World.builder()
                .threads(2)
                .plugin(new MotionPlugin())
                .plugin(new NeighboursPlugin())
                .prefab(dot, 50)
                .system(
                        "look",
                        Phase.REACT,
                        a -> a.with(Position.TYPE)
                                .reads(NeighbourIndex.RESOURCE)
                                .uses(near)
                                .grain(1),
                        (rows, tick) -> {
                            NeighbourIndex index = tick.read(NeighbourIndex.RESOURCE);
                            if (index.nearest(0, 0, 8, 1e9f, 0, tick.scratch(near))
                                            + index.within(0, 0, 99, 0, tick.scratch(near))
                                    != 58) {
                                throw new AssertionError();
                            }
                        });
        try (World world = mayflies(builder, 1)) {
            for (int i = 0; i < 50; i++) world.spawn(dot);
            SharedView.of(world, Position.TYPE);
            Interpolator.of(world, Position.TYPE);
            AllocationGate.check(world, 3, 100);
            assertThat(leastBytesOf(world::step))
                    .as("with the listeners around the tick")
                    .isZero();
        }
    }

    private static long leastBytesOf(Runnable work) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 5; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 10; i++) work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void aSystemThatAllocatesFailsTheGateByNameAndToTheByte() {
        World world = mayflies(World.builder().system("waste", Phase.MOVE, wasting(tick -> true)), 1);
        assertThatThrownBy(() -> AllocationGate.check(world, 10, 20))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("System \"waste\" allocated " + 20 * 8 * 1024 + " bytes")
                .hasMessageNotContaining("life");
    }

    @Test
    void taggingAnEntityThatIsLookedUpAllocatesNothing() {
        Prefab hunter = Prefab.named("hunter").with(Scar.LIST);
        Prefab prey = Prefab.named("prey").with(Age.TYPE);
        World world = World.builder()
                .prefab(hunter, 1)
                .prefab(prey, 100)
                .system(
                        "hunt",
                        Phase.DECIDE,
                        a -> a.with(Scar.LIST).looksUp(Age.TYPE).adds(Old.TYPE),
                        (rows, tick) -> tick.commands().add(tick.number() + 1, Old.TYPE))
                .build();
        for (int i = 0; i < 100; i++) world.spawn(prey);
        world.spawn(hunter);
        AllocationGate.check(world, 0, 100);
        assertThat(world.has(100, Old.TYPE)).isTrue();
    }

    @Test
    @Tag("full")
    void fillingAMemoFailsItThoughASecondPassWouldFindItFull() {
        Object[] memo = new Object[1000];
        World world = World.builder()
                .system("memo", Phase.MOVE, a -> {}, tick -> {
                    if (memo[(int) tick.number()] == null) memo[(int) tick.number()] = new long[1000];
                })
                .build();
        assertThatThrownBy(() -> AllocationGate.check(world, 0, 1000)).hasMessageContaining("\"memo\"");
    }

    @Test
    void keepingAFewNewBytesInEveryTickFailsIt() {
        byte[][] kept = new byte[150][];
        World world = World.builder()
                .system("leak", Phase.MOVE, a -> {}, tick -> {
                    if (kept[(int) tick.number()] == null) kept[(int) tick.number()] = new byte[800];
                })
                .build();
        assertThatThrownBy(() -> AllocationGate.check(world, 50, 100)).hasMessageContaining("\"leak\"");
    }

    /** The system counts its own calls, so going back to a snapshot does not bring the allocation back. */
    @ParameterizedTest
    @ValueSource(ints = {10, 57, 109})
    void oneObjectThatIsNeverMadeAgainFailsIt(int call) {
        int[] calls = {0};
        World world = World.builder()
                .system("once", Phase.MOVE, a -> {}, tick -> {
                    if (calls[0]++ == call) sink = new long[1022];
                })
                .build();
        assertThatThrownBy(() -> AllocationGate.check(world, 10, 100)).hasMessageContaining("\"once\"");
    }

    private static final class NeverLoadedBefore {}

    @Test
    void anObjectThatIsMadeOnceWhileItsClassLoadsFailsItInTheSecondWorld() {
        Supplier<World> worlds = () -> {
            Object[] lazy = {null};
            return World.builder()
                    .system("lazy", Phase.MOVE, a -> {}, tick -> {
                        if (tick.number() == 20 && lazy[0] == null) lazy[0] = new NeverLoadedBefore();
                    })
                    .build();
        };
        assertThatThrownBy(() -> AllocationGate.check(worlds, 10, 20)).hasMessageContaining("\"lazy\" allocated 16 ");
    }

    private static final class LoadedInMidRun {
        static String constant() {
            return "a string constant that nothing has interned";
        }
    }

    @Test
    void whatTheJvmAllocatesToLoadAClassOrInternAConstantPassesIt() {
        World world = World.builder()
                .system("cold", Phase.MOVE, a -> {}, tick -> {
                    if (tick.number() == 15) sink = LoadedInMidRun.constant();
                    if (tick.number() == 25) sink = "another constant, of a class that is loaded";
                })
                .build();
        assertThat(AllocationGate.check(world, 10, 20).ticks()).isEqualTo(20);
    }

    @Test
    void aStepThatEndsEachTickIsMeasuredToo() {
        World world =
                World.builder().afterEachTick(its -> () -> sink = new long[126]).build();
        assertThatThrownBy(() -> AllocationGate.check(world, 10, 20))
                .hasMessageContaining("20 ticks allocated " + 20 * 1024 + " bytes");
    }

    @Test
    void oneAllocationInOneTickFailsIt() {
        World world = World.builder()
                .system("rare", Phase.MOVE, wasting(tick -> tick.number() == 25))
                .build();
        assertThatThrownBy(() -> AllocationGate.check(world, 10, 20)).hasMessageContaining("\"rare\"");
    }

    @Test
    @Timeout(60)
    void allocatingOnlyOnWorkersFailsIt() {
        Thread caller = Thread.currentThread();
        AtomicLong workedIn = new AtomicLong(-1);
        LaneSystem hidden = wasting(tick -> {
            if (Thread.currentThread() != caller) workedIn.set(tick.number());
            // Otherwise the caller would take every lane while the worker has no core.
            while (workedIn.get() != tick.number()) LockSupport.parkNanos(50_000);
            return Thread.currentThread() != caller;
        });
        try (World world =
                World.builder().threads(2).system("hidden", Phase.MOVE, hidden).build()) {
            assertThatThrownBy(() -> AllocationGate.check(world, 10, 100)).hasMessageContaining("\"hidden\"");
        }
    }

    @Test
    void growthFailsItAndNamesTheStoresThoughASecondPassWouldNotGrow() {
        World world = mayflies(World.builder(), 2);
        assertThatThrownBy(() -> AllocationGate.check(world, 0, 20))
                .hasMessageContainingAll(
                        "table [Age, Scar] grew",
                        "entity index grew",
                        "pool of Scar grew",
                        "events of Died grew",
                        "command buffer grew");
    }

    @Test
    void savingRestoringAndHashingAllocateNothing() {
        World world = mayflies(World.builder(), 1);
        for (int i = 0; i < 9; i++) world.step();
        Snapshot snapshot = new Snapshot();
        assertThat(leastBytesOf(() -> {
                    world.save(snapshot);
                    world.restore(snapshot);
                    world.hash();
                }))
                .isZero();
    }

    @Test
    void theProfileHasEachSystemsTimeAndTheCollectionsMeanwhile() {
        World world = mayflies(World.builder().system("slow", Phase.MOVE, wasting(tick -> false)), 1);
        Profile profile = Profiler.measure(world, 2, 3, System::gc);
        assertThat(profile.systems()).extracting(Profile.SystemCost::name).containsExactly("life", "slow", "(merge)");
        assertThat(profile.ticks()).isEqualTo(3);
        assertThat(profile.gcPauses()).isGreaterThanOrEqualTo(3);
        assertThat(profile.systems().get(1).micros().p50())
                .isPositive()
                .isLessThanOrEqualTo(profile.tickMicros().max());
    }
}
