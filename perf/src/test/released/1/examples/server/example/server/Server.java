package example.server;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.host.SharedFrame;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.host.SharedView;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.navigation.NavigationPlugin;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.joml.Vector2f;

/** The world ticks on a thread of its own. The main thread plays a client: it sends an order and watches the result. */
public final class Server {
    private static final Prefab PLAYER = Prefab.named("player").with(new Position(1.5f, 0, 1.5f), new Walker(12));

    private record Order(@EntityRef long player, Vector2f to) {
        static final EventType<Order> TYPE = EventType.of(MethodHandles.lookup(), "server.order", Order.class);
        static final LongField WHO = TYPE.longField("player");
        static final FloatField TO_X = TYPE.floatField("to.x");
        static final FloatField TO_Y = TYPE.floatField("to.y");
    }

    private Server() {}

    public static void main(String[] args) throws InterruptedException {
        try (World world = buildWorld()) {
            long player = world.spawn(PLAYER);
            CountDownLatch arrived = new CountDownLatch(1);
            world.onEvent(Arrived.TYPE, event -> arrived.countDown());
            SharedView positions = SharedView.of(world, Position.TYPE);

            try (RealTimeLoop loop = RealTimeLoop.of(world)
                    .onOverrun((tick, nanos, dropped) -> System.err.println("tick " + tick + " overran"))
                    .onFailure(failure -> arrived.countDown())) {
                loop.start();
                if (!world.offer(new Order(player, new Vector2f(14.5f, 1.5f)))) {

                    System.err.println("the input queue is full");
}
                while (!arrived.await(250, TimeUnit.MILLISECONDS)) print(positions.latest());
            }
            Position end = world.get(player, Position.TYPE);
            System.out.println("arrived in cell " + (int) end.x() + ", " + (int) end.z());
        }
    }

    private static World buildWorld() {
        return World.builder()
                .ticksPerSecond(60)
                .resource(GridMap.RESOURCE, GridMap.of(16, 8, (column, row) -> column == 8 && row < 6))
                .plugin(new NavigationPlugin())
                .prefab(PLAYER, 100)
                .input(Order.TYPE)
                .system(
                        "orders",
                        Phase.INPUT,
                        access -> access.reads(Order.TYPE).adds(Goal.TYPE).edits(Goal.TYPE),
                        Server::obey)
                .build();
    }

    private static void obey(Tick tick) {
        Events orders = tick.events(Order.TYPE);
        for (int i = 0; i < orders.size(); i++) {
            long player = orders.read(Order.WHO)[i];
            // Commands for a player who has left since the order was sent do nothing.
            tick.commands().add(player, Goal.TYPE);
            tick.commands()
                    .edit(player, Goal.TYPE)
                    .set(Goal.X, orders.read(Order.TO_X)[i])
                    .set(Goal.Z, orders.read(Order.TO_Y)[i]);
        }
    }

    private static void print(SharedFrame frame) {
        for (int i = 0; i < frame.size(); i++) {
            System.out.printf(
                    "tick %d: at %.1f, %.1f%n", frame.tick(), frame.read(Position.X)[i], frame.read(Position.Z)[i]);
        }
    }
}
