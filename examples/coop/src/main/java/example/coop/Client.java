package example.coop;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Steer;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.ShotEnded;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.net.client.Predictor;
import dev.tactus.net.client.ReceivedEvent;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.transport.Transport;
import example.coop.Game.Fire;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.joml.Vector3f;

/** Runs east, and shoots ten times at the zombie where it is drawn. */
public final class Client implements ReplicaListener {
    private final World own = Game.level().build();
    private final long standIn = own.spawn(Runner.TYPE.defaults());
    private final ReplicaClient client;
    private final Predictor predictor;
    private int ticks;
    private int shots;
    private int hits;

    private Client(Transport transport, String token) {
        client = new ReplicaClient(transport, token, Game.TYPES.records(), this);
        predictor = new Predictor(client, own, standIn);
    }

    /** Takes the port, the pin and the token that the server has printed. */
    public static void main(String[] args) throws InterruptedException {
        try (Quic quic = new Quic()) {
            InetSocketAddress server = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
            new Client(quic.connect(server, args[1]), args[2]).play();
        }
    }

    private void play() throws InterruptedException {
        for (long last = System.nanoTime(); shots < 10 && client.ending().isEmpty(); Thread.sleep(8)) {
            long now = System.nanoTime();
            client.poll();
            client.advance((now - last) / 1e9, this::giveInputs);
            predictor.update(); // A game now draws predictor.position(...), and each replica at client.viewTick().
            last = now;
        }
        System.out.println(client.ending().orElse(hits + " of " + shots + " shots hit"));
    }

    private void giveInputs() {
        if (!predictor.update()) return;
        client.input(new Steer(client.entity(), 0.5f, 0));
        if (++ticks % 10 != 0) return;
        for (Replica zombie : client.replicas()) {
            if (!zombie.has(Hitbox.TYPE)) continue;
            Vector3f drawn = zombie.position(client.viewTick(), new Vector3f());
            client.input(new Fire(client.entity(), drawn.x - own.get(standIn, Position.X), drawn.z - own.get(standIn, Position.Z)));
        }
    }

    @Override
    public void received(ReceivedEvent event) {
        if (shots == 10) return;
        shots++;
        if (event.get(ShotEnded.TARGET) != Entities.NONE) hits++;
    }
}
