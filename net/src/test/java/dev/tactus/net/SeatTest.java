package dev.tactus.net;

import static dev.tactus.ecs.data.Entities.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.LinkConditions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatTest {
    private static final List<RecordType<?>> TYPES = List.of(Lab.Health.TYPE, Teleport.TYPE);
    private static final Lab.Health RICH = new Lab.Health(1, 500, Symbol.of("gold"));
    private static final Duration HOUR = Duration.ofHours(1);

    private final JoinTokens tokens =
            new JoinTokens(new byte[32], Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC));
    private Lab lab = start();

    private Lab start() {
        return new Lab(
                new LinkConditions(0.2f, 0),
                tokens,
                builder -> builder.extend(ReplicationPlugin.INPUTS, new PlayerInput(Teleport.TYPE)));
    }

    private String token(String name, boolean named) {
        return named ? tokens.issue(name, Role.PLAYER, HOUR) : tokens.issue(Role.PLAYER, HOUR);
    }

    private ReplicaClient join(String name) {
        return lab.join(token(name, true), TYPES);
    }

    private void drop(ReplicaClient client) {
        client.close();
        lab.step(10);
    }

    private Snapshot save() {
        Snapshot snapshot = new Snapshot();
        lab.world.save(snapshot);
        return snapshot;
    }

    private void restart(Path folder) throws IOException {
        save().write(folder.resolve("save"));
        lab.server.close();
        lab = start();
        lab.world.restore(Snapshot.read(folder.resolve("save")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDroppedPlayersCharacterIsNeverGivenToAnother(boolean named) {
        String alices = token("alice", named);
        ReplicaClient alice = lab.join(alices, TYPES);
        lab.world.set(alice.entity(), RICH);
        drop(alice);
        ReplicaClient bob = lab.connect(token("bob", named), TYPES);
        lab.step(20);
        assertThat(bob.ending()).contains("every viewer entity is taken; the server must spawn more");
        lab.newViewer();
        assertThat(lab.join(alices, TYPES).find(lab.viewer).get(Lab.Health.TYPE))
                .isEqualTo(RICH);
        assertThat(lab.stats().entity()).isEqualTo(lab.viewer);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterARestartEachHasItsOwnWhoeverComesFirst(boolean named, @TempDir Path folder) throws IOException {
        long second = lab.newViewer();
        String alices = token("alice", named);
        String bobs = token("bob", named);
        lab.join(alices, TYPES);
        lab.join(bobs, TYPES);
        restart(folder);
        assertThat(lab.join(bobs, TYPES).entity()).isEqualTo(second);
        assertThat(lab.join(alices, TYPES).entity()).isEqualTo(lab.viewer);
    }

    @Test
    void aHandleThatIsIssuedAgainAfterARestoreIsNotThePlayers() {
        join("alice");
        Snapshot beforeBob = save();
        long his = lab.newViewer();
        ReplicaClient bob = join("bob");
        bob.send(new Teleport(his, 9, 0, 9));
        lab.world.restore(beforeBob);
        long crate = lab.spawn(1, 1, 0);
        assertThat(crate).isEqualTo(his);
        lab.step(10);
        bob.send(new Teleport(his, 9, 0, 9));
        lab.step(10);
        assertThat(lab.world.get(crate, Position.TYPE)).isEqualTo(new Position(1, 0, 1));
        assertThat(bob.ending()).isEmpty();
        assertThat(bob.entity()).isEqualTo(NONE);
        assertThat(bob.lastInputApplied()).isEqualTo(2);
    }

    @Test
    void whoJoinedAfterTheSnapshotGetsAFreeCharacterAndNeverAnAbsentPlayers() {
        long second = lab.newViewer();
        drop(join("alice"));
        Snapshot beforeBob = save();
        long hash = lab.world.hash();
        ReplicaClient bob = join("bob");
        lab.world.restore(beforeBob);
        assertThat(lab.world.hash()).isEqualTo(hash);
        lab.step(10);
        assertThat(bob.entity()).isEqualTo(second);
        assertThat(lab.server.entityOf("alice")).isEqualTo(lab.viewer);
    }

    @Test
    void theHostSeatsAPlayerElsewhereAfterADeath() {
        ReplicaClient alice = join("alice");
        long neighbour = lab.spawn(501, 0, 0);
        lab.world.despawn(lab.viewer);
        lab.step(10);
        long reborn = lab.spawn(500, 0, 0);
        lab.server.seat("alice", reborn);
        lab.step(10);
        assertThat(lab.told).containsSubsequence("seat none", "seat #1v1");
        lab.assertSees(alice, neighbour);
        alice.send(new Teleport(alice.entity(), 502, 0, 0));
        lab.step(10);
        assertThat(lab.world.get(reborn, Position.X)).isEqualTo(502);
    }

    @Test
    void aPlayerInNoSeatWatchesAndKeepsItsCharacterAcrossARestart(@TempDir Path folder) throws IOException {
        long neighbour = lab.spawn(3, 0, 0);
        ReplicaClient alice = join("alice");
        alice.send(new Teleport(lab.viewer, 9, 0, 0));
        lab.server.seat("alice", NONE);
        lab.world.set(neighbour, Position.X, 4);
        lab.step(10);
        lab.assertSees(alice, neighbour);
        assertThat(lab.world.get(lab.viewer, Position.X)).isZero();
        restart(folder);
        long free = lab.newViewer();
        assertThat(join("alice").entity()).isEqualTo(NONE);
        assertThat(join("bob").entity()).isEqualTo(free);
    }

    @Test
    void aRestoreTakesAChangeOfSeatsBack() {
        long car = lab.spawn(3, 0, 0);
        ReplicaClient alice = join("alice");
        Snapshot onFoot = save();
        lab.server.seat("alice", car);
        lab.step(10);
        assertThat(alice.entity()).isEqualTo(car);
        lab.world.restore(onFoot);
        lab.step(10);
        assertThat(alice.entity()).isEqualTo(lab.viewer);
    }

    @Test
    void theHostMustTakeACharacterFromItsOwnerBeforeGivingItAway() {
        ReplicaClient alice = join("alice");
        assertThatThrownBy(() -> lab.server.seat("bob", lab.viewer)).hasMessageContaining("belongs to another");
        assertThatThrownBy(() -> lab.server.seat("alice", lab.world.spawn(new Position(0, 0, 0))))
                .hasMessageContaining("is not networked");
        lab.world.remove(lab.viewer, Owner.TYPE);
        lab.server.seat("bob", lab.viewer);
        assertThat(join("bob").entity()).isEqualTo(lab.viewer);
        assertThat(alice.entity()).isEqualTo(NONE);
    }

    @Test
    void aCharacterThatTheHostHasDisabledIsStillFound() {
        lab.newViewer();
        drop(join("alice"));
        lab.world.add(lab.viewer, Disabled.TYPE);
        assertThat(join("alice").entity()).isEqualTo(lab.viewer);
    }

    @Test
    void aSubjectsSecondConnectionReplacesItsFirst() {
        lab.newViewer();
        ReplicaClient first = join("alice");
        ReplicaClient second = lab.join(tokens.issue("alice", Role.GAME_MASTER, HOUR.plus(HOUR)), TYPES);
        assertThat(first.ending()).contains(ReplicaServer.REPLACED);
        assertThat(second.entity()).isEqualTo(lab.viewer);
        assertThat(lab.server.connections()).extracting(Connection::subject).containsExactly("alice");
    }

    @Test
    void clientsThatShareAnUnnamedTokenEachReconnectToTheirOwnAfterARestart(@TempDir Path folder) throws IOException {
        long second = lab.newViewer();
        String shared = token("", false);
        lab.join(shared, TYPES);
        ReplicaClient later = lab.join(shared, TYPES);
        restart(folder);
        later.reconnect(lab.link.connect());
        lab.clients.add(later);
        lab.step(10);
        assertThat(later.isJoined()).isTrue();
        assertThat(later.entity()).isEqualTo(second);
    }

    /** The signature is from "openssl dgst -sha256 -mac HMAC", with a key of 32 zeros. */
    @Test
    void aTokenWithoutASubjectStillAdmits() {
        assertThat(lab.join("player.1893459600.-juTZ0XpQqQrtO5QUGBpSJIrRHUeSjq14_9zKNf3Zws", TYPES)
                        .entity())
                .isEqualTo(lab.viewer);
    }

    @Test
    void aSubjectIsSignedAndCannotPoseAsAMadeUpOne() {
        String token = token("Zoë.1", true);
        assertThat(tokens.subjectOf(token)).contains("Zoë.1");
        String forged = token.replace(token.split("\\.", -1)[2], "Ym9i");
        assertThatThrownBy(() -> tokens.subjectOf(forged)).hasMessageContaining("not one of this server's");
        assertThatThrownBy(() -> token("~1", true)).hasMessageContaining("does not start with \"~\"");
        assertThatThrownBy(() -> token("x".repeat(129), true)).hasMessageContaining("at most 128 bytes");
        assertThat(join("x".repeat(128)).entity()).isEqualTo(lab.viewer);
    }

    /** Snapshots hold it, so it may never change. The digits are from "printf alice | sha256sum". */
    @Test
    void aSubjectsIdIsItsDigest() {
        assertThat(Owner.idOf("alice")).isEqualTo(0x2bd806c97f0e00afL);
    }

    @Test
    void aRecordingHasWhoOwnsWhat(@TempDir Path folder) throws IOException {
        long car = lab.spawn(3, 0, 0);
        Subscription recording = lab.world.record(folder.resolve("r"), Map.of());
        join("alice");
        lab.server.seat("alice", car);
        lab.step(5);
        recording.close();
        World again = start().world;
        try (Replay replay = Recording.open(folder.resolve("r")).replayIn(again)) {
            replay.seek(lab.world.tick());
            assertThat(replay.difference()).isEmpty();
        }
        assertThat(again.hash()).isEqualTo(lab.world.hash());
        assertThat(again.get(car, Owner.TYPE)).isEqualTo(new Owner(Owner.idOf("alice"), true));
    }
}
