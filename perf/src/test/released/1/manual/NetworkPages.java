import dev.tactus.components.character.Steer;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.Transport;
import dev.tactus.scenarios.ReplayPage;
import dev.tactus.scenarios.WebConsole;
import dev.tactus.systems.navigation.NavigationPlugin;
import java.lang.invoke.MethodHandles;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;

/** replication.md and viewer.md. */
public class NetworkPages implements Plugin {
    static final Pen SCENT = new Pen("Scent", Pen.Colour.BLACK, Pen.Style.LINE);

    record Heal(@EntityRef long entity, float amount) {
        static final EventType<Heal> TYPE = EventType.of(MethodHandles.lookup(), "game.heal", Heal.class);
        static final FloatField AMOUNT = TYPE.floatField("amount");
    }

    record Scent() {
        static final Component<Scent> TYPE = Component.of(MethodHandles.lookup(), "game.scent", Scent.class);
    }

    @Override
    public String name() { return "game"; }

    @Override
    public List<RecordType<?>> types() { return List.of(Health.TYPE, Heal.TYPE, Scent.TYPE); }

    @Override
    public void install(WorldBuilder builder) { builder.input(Heal.TYPE); }

    @Override
    public List<Control> controls(World world) {
        return List.of(Control.of("Heal", Heal.TYPE).in("Health", "").on(Health.TYPE).ask(Heal.AMOUNT).range(1, 50));
    }

    @Override
    public List<Overlay> overlays(World world) {
        return List.of(Overlay.of("Scent", Scent.TYPE, (view, entity, canvas) -> canvas.pen(SCENT)
                .circle(view.get(entity, Position.X), Canvas.GROUND, view.get(entity, Position.Z), 5)));
    }

    public static void main(String[] args) throws Exception {
        replication();
        viewer();
        System.exit(0); // The manual leaves the console open.
    }

    static void replication() throws Exception {
        Path folder = Path.of(".");
        byte[] secret = new byte[32];
        InetSocketAddress address;
        try (java.net.DatagramSocket free = new java.net.DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            address = new InetSocketAddress(InetAddress.getLoopbackAddress(), free.getLocalPort());
        }
        ReplicaListener listener = new ReplicaListener() {};
        WorldBuilder builder = World.builder();
        builder.plugin(new ReplicationPlugin())
                .extend(ReplicationPlugin.COMPONENTS, new Replicated(Health.TYPE, 1))
                .extend(ReplicationPlugin.INPUTS, new PlayerInput(Steer.TYPE));
        World world = builder.build();
        long hero = world.spawn(new Viewer(), new Position(3, 0, 4), new Health(70));
        Quic quic = new Quic();
        Identity identity = Identity.keptIn(folder.resolve("server.p12"));
        JoinTokens tokens = new JoinTokens(secret, Clock.systemUTC());
        ReplicaServer server = ReplicaServer.attach(world, quic.listen(address, identity, 256).transport(), tokens);
        ReplicaClient client = new ReplicaClient(quic.connect(address, identity.pin()),
                tokens.issue(Role.PLAYER, Duration.ofHours(1)), List.of(Health.TYPE, Steer.TYPE), listener);
        client.poll();
        playUntil(world, client, () -> client.find(hero) != null);
        Replica replica = client.find(client.entity());
        Vector3f into = new Vector3f();
        long tick = client.tick();
        replica.position(tick, into);
        System.out.println("health " + Math.round(replica.get(Health.POINTS)) + " at " + Math.round(into.x));
        Steer input = new Steer(hero, 1, 0);
        long number = client.send(input);
        playUntil(world, client, () -> client.lastInputApplied() == number);
        System.out.println("clients " + server.clients().size());
        Transport transport = quic.connect(address, identity.pin());
        client.reconnect(transport);
        playUntil(world, client, () -> client.isJoined() && client.entity() == hero);
        client.close();
        server.close();
        quic.close();
    }

    static void playUntil(World world, ReplicaClient client, BooleanSupplier done) throws InterruptedException {
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            assert ticks < 2000 : client.ending();
            world.step();
            Thread.sleep(30);
            client.poll();
        }
    }

    static void viewer() throws Exception {
        World world = World.builder().plugin(new NavigationPlugin()).plugin(new NetworkPages())
                .resource(GridMap.RESOURCE, GridMap.of(new boolean[8][8])).build();
        long guard = world.spawn(new Position(2, 0, 2), new Walker(1), new Health(5), new Scent());
        String title = "A guard";
        try (ReplayPage page = ReplayPage.follow(world, title)) {
            world.offer(SetField.of(guard, Walker.SPEED, "2.5"));
            Control control = world.controls().stream().filter(each -> each.label().equals("Heal")).findFirst().orElseThrow();
            long entity = guard;
            Map<String, String> values = Map.of("amount", "20");
            Record input = control.input(entity, values);
            world.offer(input);
            world.step();
            page.write(Path.of("page.html"));
            System.out.println("speed " + world.get(guard, Walker.SPEED) + ", heals " + ((Heal) input).amount());
        }
        assert Files.size(Path.of("page.html")) > 0;
        System.out.println(WebConsole.attach(world).address());
    }
}
