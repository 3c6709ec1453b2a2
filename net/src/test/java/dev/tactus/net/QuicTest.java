package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.skin.Skin;
import dev.tactus.net.skin.SkinChoice;
import dev.tactus.net.skin.WearSkin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuicTest {
    @TempDir
    static Path folder;

    private final Quic quic = new Quic();
    private final World world = Lab.newWorld(builder -> {});
    private final JoinTokens tokens = new JoinTokens(new byte[32], Clock.systemUTC());
    private final List<ReplicaClient> clients = new ArrayList<>();
    private final Identity identity = Identity.keptIn(folder.resolve("server.p12"));
    private final Quic.Listening listening =
            quic.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), identity, 2);
    private final ReplicaServer server = ReplicaServer.attach(world, listening.transport(), tokens);

    QuicTest() throws IOException {
        for (int i = 0; i < 3; i++) {
            world.spawn(new Viewer(), new SkinChoice(Symbol.of("red")));
        }
    }

    @AfterEach
    void close() {
        server.close();
        quic.close();
    }

    private ReplicaClient connect(String pin, Duration life) {
        clients.add(new ReplicaClient(
                quic.connect(listening.address(), pin),
                tokens.issue(Role.PLAYER, life),
                List.of(Skin.TYPE, WearSkin.TYPE),
                new ReplicaListener() {}));
        return clients.get(clients.size() - 1);
    }

    private ReplicaClient join() {
        ReplicaClient client = connect(identity.pin(), Duration.ofHours(1));
        runUntil(() -> client.tick() > 0);
        return client;
    }

    private void runUntil(BooleanSupplier done) {
        for (int i = 0; i < 3000 && !done.getAsBoolean(); i++) {
            world.step();
            LockSupport.parkNanos(5_000_000);
            clients.forEach(ReplicaClient::poll);
        }
        assertThat(done.getAsBoolean())
                .as("%s", clients.stream().map(ReplicaClient::ending).toList())
                .isTrue();
    }

    private String endingOf(ReplicaClient client) {
        runUntil(() -> client.ending().isPresent());
        return client.ending().orElseThrow();
    }

    @Test
    void stateGoesOneWayAndInputsTheOther() {
        for (int i = 0; i < 500; i++) {
            world.spawn(new Networked(), new Position(i / 20f, 0, 0));
        }
        ReplicaClient client = join();
        client.send(new WearSkin(client.entity(), Symbol.of("red")));
        runUntil(() -> client.lastInputApplied() == 1 && client.replicas().size() == 503);
        assertThat(client.find(client.entity()).get(Skin.TYPE).name().name()).isEqualTo("red");
        assertThat(server.clients().get(0).peakBytes()).isGreaterThan(1080);
        client.close();
        runUntil(() -> server.clients().isEmpty());
    }

    @Test
    void aWrongCertificateIsRefused() {
        assertThat(endingOf(connect("0".repeat(64), Duration.ofHours(1)))).contains("not the one that is pinned");
        assertThat(server.clients()).isEmpty();
    }

    @Test
    void anExpiredTokenIsRefused() {
        assertThat(endingOf(connect(identity.pin(), Duration.ofHours(-1)))).contains("the token expired");
    }

    @Test
    void aCertificateIsKept() throws IOException {
        assertThat(Identity.keptIn(folder.resolve("server.p12")).pin()).isEqualTo(identity.pin());
    }

    @Test
    @Tag("full")
    void connectionsAreLimited() {
        join();
        join();
        assertThat(endingOf(connect(identity.pin(), Duration.ofHours(1)))).isNotEmpty();
        assertThat(server.clients()).hasSize(2);
    }

    @Test
    @Tag("full")
    void aClientThatNeverPollsDelaysNobody() {
        for (int i = 0; i < 500; i++) {
            world.spawn(new Networked(), new Position(i / 20f, 0, 0), new Velocity(0, 2, 0));
        }
        world.offer(new Priorities(500, 45, 45, 1, true));
        clients.remove(join());
        ReplicaClient other = join();
        runUntil(() -> {
            // Ticks that went on while the transport's thread has no core would overrun its queue.
            for (int i = 0; i < 250 && other.tick() < world.tick() - 2; i++) {
                LockSupport.parkNanos(1_000_000);
                other.poll();
            }
            return other.datagrams() > 700;
        });
        assertThat(server.clients()).hasSize(2);
        assertThat(server.clients().get(1).loss()).isLessThan(0.2);
    }

    @Test
    @Tag("full")
    void aBurstBeyondTheTransportsLimitIsHeldBackAndItsLastInputArrives() {
        ReplicaClient client = join();
        for (int i = 0; i < 4500; i++) {
            client.send(new WearSkin(client.entity(), Symbol.NONE));
        }
        long last = client.send(new WearSkin(client.entity(), Symbol.of("red")));
        runUntil(() -> client.lastInputApplied() == last);
        assertThat(world.get(client.entity(), Skin.TYPE).name().name()).isEqualTo("red");
    }

    @Test
    void aNewNameInEveryTickStillArrives() {
        ReplicaClient client = join();
        runUntil(() -> {
            world.set(client.entity(), new Skin(Symbol.of("costume " + world.tick())));
            return client.find(client.entity()).get(Skin.TYPE).name().name().startsWith("costume ");
        });
    }

    /** Nobody ticks or sends for longer than the link's idle timeout. */
    @Test
    @Tag("full")
    void theLinkOutlastsAPause() throws InterruptedException {
        ReplicaClient client = join();
        Thread.sleep(33_000);
        client.poll();
        assertThat(client.ending()).isEmpty();
        long input = client.send(new WearSkin(client.entity(), Symbol.of("red")));
        runUntil(() -> client.lastInputApplied() == input);
    }
}
