package dev.tactus.scenarios.outbreak;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.map.LevelMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.ShotEnded;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.net.client.Predictor;
import dev.tactus.net.client.ReceivedEvent;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Predicted;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.Transport;
import dev.tactus.systems.character.CharacterPlugin;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * A client that plays {@code outbreak}. It goes a round, opens the doors on its way, and shoots at the middle of the nearest zombie that it can see.
 * It knows nothing but the level and what it is sent.
 */
public final class Survivor implements AutoCloseable {

    /** What it cannot play without. */
    static final NetTypes NEEDS = NetTypes.of(
            new Replicated(Hitbox.TYPE, 0),
            new Replicated(Solid.TYPE, 0),
            new Predicted(Runner.TYPE),
            new Broadcast(ShotEnded.TYPE, Recipients.ALL),
            new PlayerInput(Steer.TYPE),
            new PlayerInput(Fire.TYPE),
            new PlayerInput(OpenDoor.TYPE));

    private static final float DOOR_RANGE = 3.5f;

    private static final int TICKS_BETWEEN_SHOTS = 10;

    /** It steers for a point of its round until it is so near, and looks for the round again when it is so far. */
    private static final float NEAR = 0.6f;

    private static final float LOST = 2.5f;

    public final ReplicaClient client;
    public final Predictor predictor;

    private final World own;
    private final long standIn;
    private final Circuit circuit;
    private final Runnable eachTick = this::decide;
    private final Gunsight sight = new Gunsight();
    private final List<Replica> doors = new ArrayList<>(16);
    private final ReplicaListener observer;
    private final Vector3f feet = new Vector3f();
    private final Vector3f drawn = new Vector3f();

    /** What the latest shots were aimed at, by the low bits of their numbers. */
    private final long[] targets = new long[256];

    private int point;
    private int reloading;
    private int fired;
    private int answered;
    private int hits;

    /** It reads the level, its round and the types from a world of the scenario, which need not be the one that is served. */
    public Survivor(World game, Transport transport, String token, ReplicaListener observer) {
        this(game, new Circuit(game), transport, token, observer);
    }

    Survivor(World game, Circuit circuit, Transport transport, String token, ReplicaListener observer) {
        this.circuit = circuit;
        this.observer = observer;
        client = new ReplicaClient(
                transport, token, ReplicationPlugin.typesOf(game).records(), new Listener());
        Prefab door = Prefab.named("door").with(Solid.TYPE);
        own = World.builder()
                .ticksPerSecond(game.ticksPerSecond())
                .resource(LevelMap.RESOURCE, game.read(LevelMap.RESOURCE))
                .plugin(new CharacterPlugin())
                .prefab(door, 16)
                .build();
        standIn = own.spawn(Runner.TYPE.defaults());
        predictor = new Predictor(client, own, standIn, Solid.TYPE);
        own.release();
    }

    /** One frame of its game. */
    public void play(double seconds) {
        client.poll();
        client.advance(seconds, eachTick);
        predictor.update();
        own.release();
    }

    /** How many of its shots the server has cast. */
    public int shots() {
        return answered;
    }

    /** How many of those hit the very zombie that they were aimed at. */
    public int hits() {
        return hits;
    }

    @Override
    public void close() {
        client.close();
        own.close();
    }

    private void decide() {
        if (!predictor.update()) return;
        feet.set(own.get(standIn, Position.X), own.get(standIn, Position.Y), own.get(standIn, Position.Z));
        if (circuit.size() > 0) steer();
        if (--reloading > 0) return;
        reloading = TICKS_BETWEEN_SHOTS;
        if (isNearADoor()) client.stage(OpenDoor.TYPE).set(OpenDoor.WHO, client.entity());
        // The rules take a dead player's speed away.
        if (own.get(standIn, Runner.SPEED) > 0) shoot();
    }

    private void shoot() {
        long target = sight.take(feet, client.viewTick(), own.read(NavQuery.RESOURCE));
        if (target == Entities.NONE) return;
        targets[++fired % targets.length] = target;
        client.stage(Fire.TYPE)
                .set(Fire.WHO, client.entity())
                .set(Fire.DX, sight.aim.x)
                .set(Fire.DY, sight.aim.y)
                .set(Fire.DZ, sight.aim.z)
                .set(Fire.NUMBER, fired);
    }

    private void steer() {
        if (circuit.point(point).distance(feet) > LOST) point = circuit.nearest(feet);
        for (int passed = 0; passed < circuit.size() && circuit.point(point).distance(feet) < NEAR; passed++) {
            point = (point + 1) % circuit.size();
        }
        float x = circuit.point(point).x() - feet.x;
        float z = circuit.point(point).z() - feet.z;
        float length = Math.max(1e-3f, Vector2f.length(x, z));
        client.stage(Steer.TYPE)
                .set(Steer.RUNNER, client.entity())
                .set(Steer.X, x / length)
                .set(Steer.Z, z / length);
    }

    private boolean isNearADoor() {
        for (int i = 0; i < doors.size(); i++) {
            if (doors.get(i).position(client.viewTick(), drawn).distance(feet) < DOOR_RANGE) return true;
        }
        return false;
    }

    private final class Listener implements ReplicaListener {
        @Override
        public void entered(Replica replica) {
            sight.entered(replica);
            if (replica.has(Solid.TYPE)) doors.add(replica);
        }

        @Override
        public void left(Replica replica) {
            sight.left(replica);
            doors.remove(replica);
        }

        @Override
        public void received(ReceivedEvent event) {
            observer.received(event);
            if (!event.is(ShotEnded.TYPE) || event.get(ShotEnded.SHOOTER) != client.entity()) return;
            answered++;
            if (event.get(ShotEnded.TARGET) == targets[Math.floorMod(event.get(ShotEnded.NUMBER), targets.length)]) {
                hits++;
            }
        }
    }
}
