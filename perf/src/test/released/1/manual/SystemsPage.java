import dev.tactus.components.motion.Position;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.Tick;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import org.joml.Vector3f;

record Health(@Default("100") @Range(min = 0) float points) {
    static final Component<Health> TYPE = Component.of(MethodHandles.lookup(), "game.health", Health.class);
    static final FloatField POINTS = TYPE.floatField("points");
}

final class Bleed implements RowSystem {
    public void declare(Access access) {
        access.writes(Health.TYPE).despawns();
    }

    public void update(Rows rows, Tick tick) {
        float[] points = rows.write(Health.POINTS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            points[i] -= tick.seconds();
            if (points[i] <= 0) tick.commands().despawn(rows.entities()[i]);
        }
    }
}

/** systems.md and snapshots.md. */
public class SystemsPage {
    static final Reason FLED = Reason.of("game.fled", "fled from {}, {} m away");

    static final RandomStream STREAM = RandomStream.named("game.dice");
    static final Scratch<Neighbours> SCRATCH = Scratch.of(() -> new Neighbours(4));
    static final Resource<Counter> COUNTER = Resource.state("game.counter", Counter.class);

    enum Mood { CALM, ANGRY }

    record Kinds(boolean on, double exact, long many, short few, Mood mood, Symbol name, @EntityRef(linked = true) long friend,
            Vector3f target, @Editable float size) {
        static final Component<Kinds> TYPE = Component.of(MethodHandles.lookup(), "game.kinds", Kinds.class);
    }

    static final class Counter implements State {
        int count;

        public void save(StateWriter out) { out.writeInt(count); }

        public void load(StateReader in) { count = in.version() == 2 ? in.readInt() : 0; }

        public int version() { return 2; }
    }

    public static void main(String[] args) throws Exception {
        systems();
        fields();
    }

    static void systems() throws Exception {
        Prefab prefab = Prefab.named("prey").with(new Health(0.05f));
        int capacity = 16;
        WorldBuilder builder = World.builder().system("bleed", Phase.REACT, new Bleed());
        builder.implies(Health.TYPE, Position.TYPE);
        builder.prefab(prefab, capacity);
        builder.checked(true);
        builder.allowInexactMath();
        builder.resource(COUNTER, new Counter());
        builder.system("flee", Phase.DECIDE, access -> access.reads(Health.TYPE).uses(SCRATCH), (rows, tick) -> {
            long entity = rows.entities()[rows.from()];
            int die = tick.randomInt(STREAM, entity, 0, 6);
            assert die >= 0 && die < 6;
            long prey = entity, hunter = entity;
            float distance = 3;
            tick.explain(prey, FLED).entity(hunter).number(distance);
        });
        builder.system("breed", Phase.INPUT, access -> {
            access.spawns(prefab).edits(Health.TYPE).changesPerTick(2);
            access.changesPerEntity(1);
            access.queries(Query.with(Health.TYPE)).before("flee");
        }, tick -> {
            if (tick.query(Query.with(Health.TYPE)).next()) return;
            Commands commands = tick.commands();
            commands.edit(commands.spawn(prefab, Entities.NONE), Health.TYPE).set(Health.POINTS, 50);
        });
        try (World world = builder.build()) {
            assert world.schedule().contains("bleed");
            ReasonLog reasons = world.keepReasons(capacity);
            long prey = world.spawn(prefab);
            assert world.has(prey, Position.TYPE);
            Snapshot snapshot = new Snapshot();
            world.save(snapshot);
            long hash = world.hash();
            for (int i = 0; i < 3; i++) world.step();
            System.out.println("alive " + world.isAlive(prey) + ", entities " + world.entityCount());
            Path path = Path.of("saved.snap");
            snapshot.write(path);
            snapshot = Snapshot.read(path);
            world.restore(snapshot);
            System.out.println("restored " + (world.hash() == hash));
            try (World other = World.builder().ticksPerSecond(7).build()) {
                other.restore(snapshot);
            } catch (SnapshotException refusal) {
                System.out.println("refused");
            }
        }
    }

    static void fields() {
        try (World world = World.builder().register(Kinds.TYPE).system("broken", Phase.MOVE, access -> {}, tick -> {
            throw new IllegalStateException();
        }).build()) {
            Symbol name = Symbol.of("ann");
            long entity = world.spawn(new Kinds(true, 0.5, 7, (short) 3, Mood.ANGRY, name, Entities.NONE, new Vector3f(4, 5, 6), 1));
            assert world.get(entity, Kinds.TYPE.booleanField("on"));
            assert world.get(entity, Kinds.TYPE.doubleField("exact")) == 0.5;
            assert world.get(entity, Kinds.TYPE.longField("many")) == 7;
            assert world.get(entity, Kinds.TYPE.intField("mood")) == 1;
            assert world.get(entity, Kinds.TYPE.intField("name")) == name.id();
            assert world.get(entity, Kinds.TYPE.floatField("target.x")) == 4;
            assert Entities.index(entity) >= 0;
            world.step();
        } catch (SystemException failure) {
            System.out.println("failed in a system");
        }
    }
}
