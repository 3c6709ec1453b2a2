package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static dev.tactus.ecs.Fixtures.entities;
import static dev.tactus.ecs.Fixtures.pings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.SystemException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
    private enum OldColour {
        RED,
        GREEN
    }

    private enum NewColour {
        BLUE,
        GREEN,
        RED
    }

    private record OldPaint(OldColour colour, Symbol maker, int coats) {}

    private record NewPaint(int coats, @Default("0.5") float gloss, Symbol maker, NewColour colour) {}

    private record Level(int number) implements Asset {
        static final Resource<Level> KEY = Resource.asset("test.level", Level.class);

        @Override
        public void fingerprint(StateWriter out) {
            out.writeInt(number);
        }
    }

    @TempDir
    Path folder;

    private static <T extends Record> Component<T> paint(Class<T> version) {
        return Component.of(MethodHandles.lookup(), "test.paint", version);
    }

    private static World ecosystemAt(long seed, int ticks) {
        World world = Ecosystem.populate(Ecosystem.builder(seed));
        for (int i = 0; i < ticks; i++) world.step();
        return world;
    }

    private Path fileOf(World world) throws IOException {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        Path file = folder.resolve("a world.snapshot");
        snapshot.write(file);
        return file;
    }

    private static void assertRefusedWithoutHarm(World world, Path file, String message) {
        long hash = world.hash();
        assertThatThrownBy(() -> world.restore(Snapshot.read(file)))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining(message);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aFileContinuesTickForTickInAWorldWithAnotherPast() throws IOException {
        World original = ecosystemAt(1, 25);
        World other = ecosystemAt(2, 40);
        assertThat(pings(original)).as("events that are still pending").isNotEmpty();
        other.restore(Snapshot.read(fileOf(original)));
        for (int tick = 0; tick < 50; tick++) {
            assertThat(other.hash()).isEqualTo(original.hash());
            original.step();
            other.step();
        }
        assertThat(other.spawn(Ecosystem.CELL)).isEqualTo(original.spawn(Ecosystem.CELL));
        assertThat(other.hash()).isEqualTo(original.hash());
        assertThat(folder.toFile().list()).containsExactly("a world.snapshot");
    }

    @Test
    void fieldsAndConstantsAreMatchedByNameAndANewFieldGetsItsDefault() throws IOException {
        World old = World.builder().register(paint(OldPaint.class)).build();
        long entity = old.spawn(new OldPaint(OldColour.RED, Symbol.of("acme"), 2));
        Component<NewPaint> type = paint(NewPaint.class);
        World current = builder().register(type).build();
        current.restore(Snapshot.read(fileOf(old)));
        assertThat(current.get(entity, type)).isEqualTo(new NewPaint(2, 0.5f, Symbol.of("acme"), NewColour.RED));
        assertRefusedWithoutHarm(old, fileOf(current), "field \"gloss\"");
    }

    @Test
    void aSnapshotThatDoesNotFitSaysWhy() throws IOException {
        World source = builder().resource(Level.KEY, new Level(1)).build();
        source.spawn(new Count(1));
        Path file = fileOf(source);
        assertRefusedWithoutHarm(builder().resource(Level.KEY, new Level(2)).build(), file, "another \"test.level\"");
        assertRefusedWithoutHarm(
                builder().resource(Level.KEY, new Level(1)).ticksPerSecond(60).build(), file, "30 Hz");
        assertRefusedWithoutHarm(
                World.builder().resource(Level.KEY, new Level(1)).build(), file, "\"test.count\"");
        assertRefusedWithoutHarm(builder().build(), fileOf(ecosystemAt(1, 3)), "drop(\"test.tally\")");
    }

    @Test
    void aWorldWhoseTickFailedOnAnInputSurvivesASnapshotThatDoesNotFit() throws IOException {
        World world = builder()
                .input(Ping.TYPE)
                .system("picky", Phase.MOVE, a -> {}, tick -> tick.get(1, Count.VALUE))
                .build();
        world.offer(new Ping(Entities.NONE, 1));
        assertThatThrownBy(world::step).isInstanceOf(SystemException.class);
        World other = World.builder().register(paint(OldPaint.class)).build();
        other.spawn(new OldPaint(OldColour.RED, Symbol.NONE, 1));
        assertRefusedWithoutHarm(world, fileOf(other), "\"test.paint\"");
    }

    @Test
    void everyFlippedByteAndEveryCutIsNoticed() throws IOException {
        World world = builder().build();
        world.spawn(new Count(1), new Item(2, 3));
        Path file = fileOf(world);
        byte[] whole = Files.readAllBytes(file);
        for (int i = 0; i < whole.length; i++) {
            byte[] flipped = whole.clone();
            flipped[i] ^= 0x10;
            assertRefusedWithoutHarm(world, Files.write(file, flipped), "a world.snapshot: ");
            assertRefusedWithoutHarm(world, Files.write(file, Arrays.copyOf(whole, i)), "a world.snapshot: ");
        }
    }

    @Test
    void damageBehindAValidChecksumEitherLoadsOrLeavesTheWorldAsItWas() throws IOException {
        Path file = fileOf(ecosystemAt(1, 6));
        byte[] whole = Files.readAllBytes(file);
        SplittableRandom random = new SplittableRandom(7);
        World world = ecosystemAt(2, 3);
        int refused = 0;
        for (int trial = 0; trial < 1500; trial++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length - 4)] = (byte) random.nextInt();
            Files.write(file, withChecksum(damaged));
            long hash = world.hash();
            try {
                world.restore(Snapshot.read(file));
                assertThat(entities(world, Query.with()))
                        .hasSize(world.entityCount())
                        .allMatch(world::isAlive);
            } catch (SnapshotException refusal) {
                assertThat(world.hash()).isEqualTo(hash);
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1400);
    }

    private static byte[] withChecksum(byte[] file) {
        CRC32C crc = new CRC32C();
        crc.update(file, 0, file.length - 4);
        return ByteBuffer.wrap(file)
                .putInt(file.length - 4, (int) crc.getValue())
                .array();
    }

    @Test
    void aResourceThatFailsToLoadLeavesTheWorldAsItWas() {
        class Picky implements State {
            int value;

            @Override
            public void save(StateWriter out) {
                out.writeInt(value);
            }

            @Override
            public void load(StateReader in) {
                value = in.readInt();
                if (value == 0) throw new IllegalStateException("zero");
            }
        }
        Picky picky = new Picky();
        World world = builder()
                .resource(Resource.state("test.picky", Picky.class), picky)
                .build();
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        picky.value = 1;
        world.spawn(new Count(1));
        long hash = world.hash();
        assertThatThrownBy(() -> world.restore(snapshot))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("zero");
        assertThat(world.hash()).isEqualTo(hash);
    }
}
