package example.coop;

import dev.tactus.components.character.Runner;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.Shot;
import dev.tactus.components.rewind.ViewTime;
import dev.tactus.components.wander.Wander;
import dev.tactus.ecs.World;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.systems.rewind.RewindPlugin;
import dev.tactus.systems.wander.WanderPlugin;
import example.coop.Game.Fire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;

/** Serves a zombie and four players on this machine, and prints the arguments for a client. */
public final class Server {
    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        JoinTokens tokens = new JoinTokens(secret, Clock.systemUTC());
        Identity identity = Identity.keptIn(Path.of("server.p12"));
        try (World world = newWorld(); Quic quic = new Quic()) {
            Quic.Listening socket = quic.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), identity, 16);
            ReplicaServer server = ReplicaServer.attach(world, socket.transport(), tokens);
            System.out.println(socket.address().getPort() + " " + identity.pin() + " " + tokens.issue("player 1", Role.PLAYER, Duration.ofHours(1)));
            try (server; RealTimeLoop loop = RealTimeLoop.of(world).start()) {
                loop.await();
            }
        }
    }

    private static World newWorld() {
        World world = Game.level()
                .plugin(new ReplicationPlugin())
                .extend(ReplicationPlugin.TYPES, Game.TYPES)
                .plugin(new RewindPlugin())
                .plugin(new WanderPlugin())
                .system("shoot", Phase.DECIDE, access -> access.reads(Fire.TYPE).looksUp(Position.TYPE, ViewTime.TYPE).emits(Shot.TYPE), Server::shoot)
                .build();
        world.spawn(new Networked(), new Hitbox(), new Position(12, 0, 18), new Walker(3), Wander.TYPE.defaults());
        for (int i = 0; i < 4; i++) {
            world.spawn(new Viewer(), Relevance.everywhere(), new ViewTime(0), new Position(5, 0, 5 + 2 * i), Runner.TYPE.defaults());
        }
        return world;
    }

    /** Each shot is cast in the world as its player saw it. */
    private static void shoot(Tick tick) {
        Events fires = tick.events(Fire.TYPE);
        for (int i = 0; i < fires.size(); i++) {
            long who = fires.read(Fire.WHO)[i];
            tick.commands().emit(Shot.TYPE)
                    .set(Shot.SHOOTER, who).set(Shot.SEEN_AT, tick.get(who, ViewTime.TICK))
                    .set(Shot.X, tick.get(who, Position.X)).set(Shot.Y, 1).set(Shot.Z, tick.get(who, Position.Z))
                    .set(Shot.DX, fires.read(Fire.DX)[i]).set(Shot.DZ, fires.read(Fire.DZ)[i]);
        }
    }
}
