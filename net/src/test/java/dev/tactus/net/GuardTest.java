package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Role;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.skin.Skin;
import dev.tactus.net.skin.WearSkin;
import dev.tactus.net.transport.Transport;
import java.lang.invoke.MethodHandles;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
    private final Lab lab = new Lab(0, 0);

    record Ailing(float points) {
        static final Component<Ailing> TYPE = Component.of(MethodHandles.lookup(), "test.health", Ailing.class);
    }

    private void assertRefused(ReplicaClient client, String cause) {
        lab.step(5);
        assertThat(client.isJoined()).isFalse();
        assertThat(client.ending().orElseThrow()).contains(cause);
    }

    @Test
    void aPlayersGameMasterCommandIsRefused() {
        Priorities few = new Priorities(1, 2, 3, 4, true);
        ReplicaClient player = lab.join();
        player.send(few);
        assertRefused(player, "only a game master may send \"tactus.priorities\"");
        assertThat(lab.server.priorities()).isEqualTo(Priorities.TYPE.defaults());
        lab.newViewer();
        lab.join(Role.GAME_MASTER).send(few);
        lab.step(2);
        assertThat(lab.server.priorities()).isEqualTo(few);
    }

    @Test
    void aGameMasterUsesControlsAndAnotherSeesTheChange() {
        long other = lab.newViewer();
        long patient = lab.world.spawn(new Networked(), new Position(1, 0, 1), new Lab.Health(10, 1, Symbol.NONE));
        List<RecordType<?>> types = List.of(Lab.Health.TYPE, SetField.TYPE);
        ReplicaClient first = lab.connect("GAME_MASTER", types);
        ReplicaClient second = lab.connect("GAME_MASTER", types);
        lab.step(10);
        first.send(SetField.of(patient, Lab.Health.POINTS, "25"));
        lab.step(10);
        assertThat(second.entity()).isEqualTo(other);
        assertThat(second.find(patient).get(Lab.Health.TYPE).points()).isEqualTo(25);
    }

    @Test
    void aPlayerMayNotUseControls() {
        ReplicaClient player = lab.connect("PLAYER", List.of(SetField.TYPE));
        lab.step(10);
        player.send(SetField.of(lab.viewer, Lab.Health.POINTS, "25"));
        assertRefused(player, "only a game master may send \"tactus.setField\"");
    }

    @Test
    void aPlayerControlsOnlyItsOwnEntity() {
        long other = lab.newViewer();
        ReplicaClient player = lab.join();
        player.send(new WearSkin(other, Symbol.of("red")));
        assertRefused(player, "only its own entity");
        assertThat(lab.world.get(other, Skin.NAME)).isZero();
    }

    @Test
    void aNumberThatIsNotFiniteIsRefused() {
        ReplicaClient master = lab.join(Role.GAME_MASTER);
        master.send(new Teleport(lab.viewer, Float.NaN, 0, 0));
        assertRefused(master, "is not allowed");
    }

    @Test
    void aFullServerSaysSo() {
        lab.join();
        assertRefused(lab.connect("PLAYER", List.of()), "every viewer entity is taken");
    }

    @Test
    void aSchemaMismatchIsRefusedByName() {
        assertRefused(
                lab.connect("PLAYER", List.of(Ailing.TYPE)),
                "\"test.health\" has the fields [points (float), level (int), mood (symbol)] on the server, and [points (float)] here");
        assertRefused(lab.connect("PLAYER", List.of(Body.TYPE)), "the server does not replicate \"tactus.body\"");
    }

    /** A transport that changes what passes through it. */
    private record Tampering(Transport inner, UnaryOperator<byte[]> sent, UnaryOperator<byte[]> received)
            implements Transport {
        @Override
        public void poll(Receiver to) {
            inner.poll(new Receiver() {
                @Override
                public void opened(int peer) {
                    to.opened(peer);
                }

                @Override
                public void received(int peer, boolean reliable, byte[] bytes, int length) {
                    byte[] changed = received.apply(Arrays.copyOf(bytes, length));
                    to.received(peer, reliable, changed, changed.length);
                }

                @Override
                public void closed(int peer, String cause) {
                    to.closed(peer, cause);
                }
            });
        }

        @Override
        public void send(int peer, boolean reliable, byte[] bytes, int length) {
            byte[] changed = sent.apply(Arrays.copyOf(bytes, length));
            inner.send(peer, reliable, changed, changed.length);
        }

        @Override
        public void drop(int peer) {
            inner.drop(peer);
        }

        @Override
        public void close() {
            inner.close();
        }
    }

    private ReplicaClient tampered(UnaryOperator<byte[]> sent, UnaryOperator<byte[]> received) {
        ReplicaClient client = new ReplicaClient(
                new Tampering(lab.link.connect(), sent, received),
                "GAME_MASTER",
                List.of(WearSkin.TYPE, Lab.Health.TYPE),
                new ReplicaListener() {});
        lab.clients.add(client);
        return client;
    }

    @Test
    void aProtocolMismatchIsRefusedByName() {
        assertRefused(
                tampered(
                        hello -> {
                            hello[1] = 9;
                            return hello;
                        },
                        bytes -> bytes),
                "the client speaks protocol version 9, and the server version 3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void garbageEndsThatConnectionAndNothingElse(boolean toServer) {
        SplittableRandom random = new SplittableRandom(8);
        UnaryOperator<byte[]> garble = bytes -> {
            if (random.nextInt(3) > 0) {
                return bytes;
            }
            byte[] changed = Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(40));
            if (random.nextInt(4) == 0) {
                random.nextBytes(changed);
            } else if (changed.length > 0) {
                changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(8));
            }
            return changed;
        };
        ReplicaClient honest = lab.join();
        long seat = lab.newViewer();
        for (int i = 0; i < 10; i++) {
            lab.world.spawn(new Networked(), new Velocity(0.01f * i, 0, 0), new Lab.Health(i, i, Symbol.NONE));
        }
        int ended = 0;
        for (int trial = 0; trial < 600; trial++) {
            ReplicaClient client = toServer ? tampered(garble, bytes -> bytes) : tampered(bytes -> bytes, garble);
            for (int tick = 0; tick < 6; tick++) {
                lab.step(1);
                if (toServer && client.isJoined()) {
                    client.send(new WearSkin(seat, Symbol.of("red")));
                }
            }
            ended += client.ending().isPresent() ? 1 : 0;
            client.close();
            lab.clients.remove(client);
            lab.step(1);
        }
        assertThat(ended).isGreaterThan(200);
        assertThat(honest.tick()).isEqualTo(lab.world.tick());
    }

    @Test
    void aTokenHoldsItsRoleUntilItExpires() {
        Clock now = Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC);
        JoinTokens tokens = new JoinTokens(new byte[32], now);
        String player = tokens.issue(Role.PLAYER, Duration.ofHours(1));
        assertThat(List.of(tokens.roleOf(player), tokens.roleOf(tokens.issue(Role.GAME_MASTER, Duration.ofHours(1)))))
                .containsExactly(Role.PLAYER, Role.GAME_MASTER);
        assertThatThrownBy(() -> new JoinTokens(new byte[32], Clock.offset(now, Duration.ofHours(1))).roleOf(player))
                .hasMessageContaining("expired at 2030-01-01T01:00:00Z");
        for (String forged : List.of(player.replace("player", "gm"), player.replace(".1", ".2"), "", "a.b.c")) {
            assertThatThrownBy(() -> tokens.roleOf(forged)).hasMessageContaining("not one of this server's");
        }
    }
}
