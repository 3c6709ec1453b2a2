package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.map.BakeSettings;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Role;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.skin.Skin;
import dev.tactus.net.skin.SkinChoice;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.formats.maps.PathQuery;
import dev.tactus.scenarios.formats.meshes.MeshFile;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.systems.internal.mesh.BakedMesh;
import dev.tactus.systems.level.HostLevel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.joml.Vector3f;

/**
 * Each parser that the project wrote, as a target for Jazzer: {@code .ci/fuzz} runs them, and {@link FuzzFindingsTest} keeps what was found. A target
 * returns if its input is read or refused with a message, and throws otherwise. Checksums are added here, or no input would get past them.
 */
public final class Parsers {
    static final List<String> NAMES = List.of(
            "scenario",
            "decisions",
            "map",
            "queries",
            "tmx",
            "tmj",
            "bvh",
            "gltf",
            "obj",
            "wkt",
            "scene.gltf",
            "navmesh",
            "snapshot",
            "recording",
            "drive",
            "to-server",
            "to-client");
    private static final List<RecordType<?>> WIRE_TYPES =
            List.of(Skin.TYPE, SkinChoice.LIST, SendTo.TYPE, SetField.TYPE);
    private static final BakeSettings COARSE = new BakeSettings(1.8f, 0.4f, 45, 1);

    private static Parsers fuzzed;
    private static String fuzzedName;

    private final Path folder;
    private JsonSession session;
    private boolean mayBeReset = true;
    private final Scenario town = Scenario.fromLibrary("town")
            .set("map", "{rows: ['....', '....']}")
            .set("zones", "{}")
            .set("replication.ownerOnly", "[skinChoice]")
            .set("replication.events.setField", "{to: owner}")
            .set("prefabs.marketRound.waypoint", "[{x: 1, z: 1}]")
            .set(
                    "spawns",
                    "{r: {prefab: marketRound}, p: {prefab: player, at: [1, 1]}, w: {prefab: watchman, at: [2, 1]}, t: {prefab: thief, at: [3, 1]}}")
            .load();
    private final World world = town.newWorld();
    private final Snapshot start = new Snapshot();

    Parsers(Path folder) {
        this.folder = folder;
        world.save(start);
    }

    /** Jazzer calls this with a target's name and its corpus folder, which gets the seeds. */
    public static void fuzzerInitialize(String[] args) throws IOException {
        fuzzedName = args[0];
        fuzzed = new Parsers(Files.createTempDirectory(Path.of(args[1]).getParent(), "scratch"));
        List<byte[]> seeds = fuzzed.seedsOf(fuzzedName);
        for (int i = 0; i < seeds.size(); i++) Files.write(Path.of(args[1], "seed-" + i), seeds.get(i));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        fuzzed.isRead(fuzzedName, input);
    }

    /** Returns false if the input is refused. */
    boolean isRead(String name, byte[] input) throws IOException {
        Path file = Files.write(
                folder.resolve("input." + name),
                switch (name) {
                    case "snapshot" -> withChecksum(input);
                    case "recording" -> asRecording(input);
                    default -> input;
                });
        try {
            read(name, file, input);
            return true;
        } catch (BadInputException | SnapshotException refused) {
            assertThat(refused.getMessage()).isNotBlank().doesNotContain("java.lang.");
            return false;
        }
    }

    private void read(String name, Path file, byte[] input) throws IOException {
        switch (name) {
            case "scenario" -> run(Scenario.fromFile(file).load());
            case "decisions" -> DecisionFiles.read(file).probabilities("", Set.of(), true);
            case "map", "tmx", "tmj" -> MapFiles.read(file, name.equals("map") ? "" : "rocks");
            case "queries" -> PathQuery.read(file, GridMap.of(5, 3, (column, row) -> column == 2));
            case "bvh", "gltf" -> RigFiles.read(file);
            case "obj", "wkt", "scene.gltf", "navmesh" ->
                HostLevel.of(Meshes.read(file, name.equals("navmesh") ? BakeSettings.USUAL : COARSE))
                        .query()
                        .admits(new Mover().set(0, 90, 0.3f));
            case "snapshot" -> restore(Snapshot.read(file));
            case "recording" -> replay(Recording.open(file));
            case "drive" -> drive(new String(input, StandardCharsets.UTF_8));
            case "to-server" -> serve(new Script(input));
            default -> join(new Script(input));
        }
    }

    private static void run(Scenario scenario) {
        if (scenario.definition().spawns().stream().mapToLong(Spawn::count).sum() > 300) return;
        try (World small = scenario.newWorld()) {
            scenario.runFor(small, 3);
        }
    }

    /** A request with a mistake has an answer too. */
    private void drive(String requests) {
        if (session == null) {
            session = new JsonSession(
                    Scenario.fromLibrary("towers").set("ticks", "50"), OptionalLong.empty(), builder -> {});
        }
        // A reset makes a world, which takes a hundred times as long as most requests.
        if (mayBeReset) {
            session.answer("{\"do\": \"reset\"}");
            session.answer("{\"do\": \"save\", \"name\": \"start\"}");
        }
        session.answer("{\"do\": \"restore\", \"name\": \"start\"}");
        mayBeReset = requests.contains("reset") || requests.contains("start");
        requests.lines()
                .limit(8)
                .forEach(
                        line -> assertThat(session.answer(line)).startsWith("{").doesNotContain("java.lang."));
    }

    private void restore(Snapshot snapshot) {
        world.restore(start);
        long before = world.hash();
        try {
            world.restore(snapshot);
        } catch (SnapshotException refused) {
            assertThat(world.hash()).isEqualTo(before);
            throw refused;
        }
        world.hash();
        snapshot.fieldsOf(2);
    }

    private void replay(Recording recording) {
        world.restore(start);
        try (Replay replay = recording.replayIn(world)) {
            for (int i = 0; i < 20 && replay.step(); i++) {
                assertThat(replay.difference()).isEmpty();
            }
        } catch (SystemException failure) {
            // Forged inputs can make a system throw, and that is told with its name.
            assertThat(failure).hasMessageContaining("tick");
        }
    }

    @SuppressWarnings("try") // The server lasts for the block.
    private void serve(Script client) {
        world.restore(start);
        try (ReplicaServer server = ReplicaServer.attach(world, client, token -> Role.GAME_MASTER)) {
            for (int i = 0; i < 20 && client.hasMore(); i++) world.step();
        }
    }

    private static void join(Script server) {
        try (ReplicaClient client = new ReplicaClient(server, "", WIRE_TYPES, new ReplicaListener() {})) {
            while (server.hasMore()) {
                client.poll();
                client.advance(0.1, () -> {});
            }
            client.replicas().forEach(replica -> replica.position((double) client.tick(), new Vector3f()));
        }
    }

    List<byte[]> seedsOf(String name) throws IOException {
        return switch (name) {
            case "scenario" ->
                Stream.of("hunt", "patrol", "companion", "battle", "pose", "towers", "cart", "wolfSheep", "flocking")
                        .map(each -> library(each + ".yaml"))
                        .toList();
            case "decisions" -> List.of(library("decisions.json"));
            case "tmx" -> List.of(library("icebergs.tmx"));
            case "drive" ->
                List.of(
                        "{\"do\": \"reset\", \"params\": {\"damage\": 8}, \"seed\": 1}"
                                .getBytes(StandardCharsets.UTF_8),
                        """
                {"do": "save", "name": "a"}
                {"do": "step", "ticks": 3, "fields": ["creep.health"], "inputs": {"setVariable": {"name": "gold", "value": 90}}}
                {"do": "restore", "name": "a"}
                """.getBytes(StandardCharsets.UTF_8));
            case "obj" -> List.of(MeshFilesTest.L_SHAPE.getBytes(StandardCharsets.UTF_8), library("keep.obj"));
            case "wkt" ->
                List.of("POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (2 2, 4 2, 3 5, 2 2))".getBytes(StandardCharsets.UTF_8));
            case "scene.gltf" -> List.of(MeshFilesTest.SCENE.getBytes(StandardCharsets.UTF_8));
            case "navmesh" ->
                List.of(new MeshFile((BakedMesh) Meshes.bake(Blocks.house().triangles(), COARSE), List.of()).toBytes());
            case "snapshot", "recording" -> List.of(stored(name.equals("snapshot")));
            case "to-server", "to-client" -> List.of(conversation(name.equals("to-server")));
            default ->
                List.of(Map.of(
                                "map",
                                Samples.MAP,
                                "queries",
                                Samples.QUERIES,
                                "bvh",
                                Samples.BVH,
                                "tmj",
                                Samples.TMJ,
                                "gltf",
                                Samples.GLTF)
                        .get(name)
                        .getBytes(StandardCharsets.UTF_8));
        };
    }

    private static byte[] library(String name) {
        return FileBytes.fromLibrary(name).orElseThrow();
    }

    private byte[] stored(boolean asSnapshot) throws IOException {
        Path file = folder.resolve("seed");
        Snapshot snapshot = new Snapshot();
        try (World run = town.newWorld()) {
            run.record(file, Map.of());
            run.offer(SetField.of(3, Walker.SPEED, "2"));
            run.step();
            run.set(4, Position.X, 2.5f);
            run.step();
            run.save(snapshot);
        }
        if (!asSnapshot) return withoutChecksums(Files.readAllBytes(file));
        snapshot.write(file);
        return Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - Integer.BYTES);
    }

    @SuppressWarnings("try") // The server lasts for the block.
    private byte[] conversation(boolean toServer) {
        ByteArrayOutputStream heard = new ByteArrayOutputStream();
        SimulatedLink link = new SimulatedLink(1, new LinkConditions(0, 0));
        try (World served = town.newWorld();
                ReplicaServer server = ReplicaServer.attach(
                        served,
                        toServer ? Script.tap(link.server(), heard) : link.server(),
                        token -> Role.GAME_MASTER);
                ReplicaClient client = new ReplicaClient(
                        toServer ? link.connect() : Script.tap(link.connect(), heard),
                        "",
                        WIRE_TYPES,
                        new ReplicaListener() {})) {
            for (int tick = 0; tick < 8; tick++) {
                served.step();
                client.poll();
                if (client.isJoined()) speak(client, served);
                link.advance(0.1);
            }
            assertThat(client.replicas()).isNotEmpty();
        }
        return heard.toByteArray();
    }

    /** Leads to every kind of message, a bulk one too. */
    private static void speak(ReplicaClient client, World served) {
        client.send(SetField.of(client.entity(), Walker.SPEED, "2"));
        client.advance(0.03, () -> client.input(SetField.of(3, Walker.SPEED, "2")));
        client.say(Recipients.TEAM, "hi");
        if (served.tick() == 4) {
            served.set(client.entity(), SkinChoice.LIST, Collections.nCopies(60, new SkinChoice(Symbol.of("late"))));
        }
    }

    private static byte[] withChecksum(byte[] bytes) {
        CRC32C sum = new CRC32C();
        sum.update(bytes);
        return ByteBuffer.allocate(bytes.length + Integer.BYTES)
                .put(bytes)
                .putInt((int) sum.getValue())
                .array();
    }

    /** The frames alone: each a head of 21 bytes that ends with the content's length, and the content. */
    private static byte[] withoutChecksums(byte[] recording) throws IOException {
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        InputStream in =
                new InflaterInputStream(new ByteArrayInputStream(recording, 12, recording.length), new Inflater(true));
        for (byte[] head = in.readNBytes(25); head.length == 25; head = in.readNBytes(25)) {
            frames.write(head, 0, 21);
            frames.write(in.readNBytes(ByteBuffer.wrap(head).getInt(17)));
            in.skipNBytes(Integer.BYTES);
        }
        return frames.toByteArray();
    }

    private static byte[] asRecording(byte[] frames) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write("TACTRECD\0\0\0\1".getBytes(StandardCharsets.US_ASCII));
        Deflater deflater = new Deflater(0, true);
        try (InputStream in = new ByteArrayInputStream(frames);
                OutputStream out = new DeflaterOutputStream(file, deflater)) {
            for (byte[] head = in.readNBytes(21); head.length == 21; head = in.readNBytes(21)) {
                out.write(withChecksum(head));
                out.write(withChecksum(
                        in.readNBytes(Math.max(0, ByteBuffer.wrap(head).getInt(17)))));
            }
        } finally {
            deflater.end();
        }
        return file.toByteArray();
    }
}
