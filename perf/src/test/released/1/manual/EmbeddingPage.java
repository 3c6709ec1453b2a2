import dev.tactus.components.character.Steer;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Extension;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.host.Interpolator;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.host.SharedView;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.BatchResult;
import dev.tactus.scenarios.Scenario;
import dev.tactus.systems.motion.MotionPlugin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.agrona.concurrent.Agent;
import org.agrona.concurrent.YieldingIdleStrategy;

/** embedding.md, recordings.md and batches.md. */
public class EmbeddingPage {
    static final Prefab ARROW = Prefab.named("arrow").with(new Position(0, 0, 0), new Velocity(30, 0, 0));
    static int drawn;

    static void log(long tick) {}

    static void draw(World world) { drawn++; }

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("level.yaml"), """
                version: 1
                map: {file: library:meadow.map}
                params:
                  agents: {type: int, default: 3}
                plugins: [navigation, neighbours]
                prefabs:
                  agent: {walker: {}, goal: {x: 20, z: 20}}
                spawns:
                  agents: {prefab: agent, count: $agents, at: {from: [2, 2], to: [20, 20]}}
                """);
        World fromCode = World.builder().seed(7).plugin(new MotionPlugin()).prefab(ARROW, 500).build();

        Scenario level = Scenario.fromFile(Path.of("level.yaml")).set("agents", "200").load();
        World fromFile = level.newWorld(builder -> builder.threads(2).system("bleed", Phase.REACT, new Bleed()));
        System.out.println("agents " + fromFile.entityCount());
        betweenTicks(fromCode);
        realTime(fromCode);
        neighbours(fromFile);
        fromCode.close();
        fromFile.close();
        inputs();
        recordings(level);

        Path folder = Path.of("results");
        // The manual's line, with shorter runs.
        BatchResult result = Batch.of(Scenario.fromLibrary("crowd")).sweep("agents", "100", "200").seeds(30).ticks(5).run(folder);
        System.out.println("runs " + result.runs() + ", failed " + result.failedRuns());
    }

    static void betweenTicks(World world) {
        List<Long> spawned = new ArrayList<>();
        world.listen(new WorldListener() {
            @Override
            public void spawned(long entity) { spawned.add(entity); }
        });
        Interpolator between = Interpolator.of(world, Position.TYPE);
        SharedView view = SharedView.of(world, Position.TYPE, Velocity.TYPE);
        long entity = world.spawn(ARROW);
        long still = world.spawn(new Position(0, 0, 0), new Velocity(1, 0, 0));
        world.add(still, Disabled.TYPE);
        world.set(entity, new Position(10, 0, 0));
        world.step();
        world.advance(50_000_000);
        assert world.get(entity, Position.TYPE).x() == world.get(entity, Position.X);
        Query query = Query.with(Position.TYPE);
        int walked = 0;
        for (Cursor rows = world.query(query); rows.next(); ) walked += rows.to() - rows.from();
        System.out.println("x " + Math.round(world.get(entity, Position.X)) + ", tenths drawn "
                + Math.round(10 * between.get(entity, Position.X)) + ", still " + world.get(still, Position.X)
                + ", walked " + walked + ", spawned " + spawned.size() + ", frame " + view.latest().tick());
        world.release();
    }

    static void realTime(World world) throws Exception {
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                if (world.tick() == 5) throw new IllegalStateException("enough");
            }
        });
        try {
            awaitLoop(world);
        } catch (RuntimeException failure) {
            System.out.println("the loop ended at tick " + world.tick());
        }
        RealTimeLoop loop = RealTimeLoop.of(world).onFailure(failure -> {});
        Agent agent = loop;
        loop.start(new YieldingIdleStrategy());
        loop.close();
    }

    static void awaitLoop(World world) throws Exception {
        try (RealTimeLoop loop = RealTimeLoop.of(world).onOverrun((tick, nanos, dropped) -> log(tick)).start()) {
            loop.await();
        }
    }

    static void neighbours(World world) {
        world.step();
        NeighbourIndex index = world.read(NeighbourIndex.RESOURCE);
        Neighbours found = new Neighbours(256);
        index.within(10, 10, 1000, Entities.NONE, found);
        System.out.println("within " + found.size());
        index.nearest(10, 10, 3, 1000, Entities.NONE, found);
        System.out.println("nearest " + found.size());
    }

    static void inputs() {
        Extension<String> key = Extension.of(String.class);
        WorldBuilder builder = World.builder().inputCapacity(8).maxCatchUp(5);
        builder.input(Steer.TYPE);
        builder.beforeBuild(() -> System.out.println("extended " + builder.extensions(key)));
        builder.extend(key, "word");
        builder.system("count", Phase.MOVE, access -> access.reads(Steer.TYPE),
                tick -> System.out.println("inputs " + tick.events(Steer.TYPE).size()));
        try (World world = builder.build()) {
            Steer input = new Steer(Entities.NONE, 0, 1);
            world.offer(input);
            world.stage(Steer.TYPE).set(Steer.X, 1);
            world.step();
        }
    }

    static void recordings(Scenario scenario) throws Exception {
        Path file = Path.of("run.rec");
        try (World world = scenario.newWorld()) {
            try (Subscription recording = world.record(file, scenario.attachments())) { world.step(); }

            Recording stored = Recording.open(file);
            try (World again = Scenario.fromRecording(stored).load().newWorld(); Replay replay = stored.replayIn(again)) {
                while (replay.step()) draw(again);
                replay.difference().ifPresent(System.out::println);
            }
        }
        System.out.println("drawn " + drawn);
    }
}
