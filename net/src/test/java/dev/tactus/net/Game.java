package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Team;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReceivedEvent;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.Admission;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.net.transport.Transport;
import dev.tactus.systems.motion.MotionPlugin;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A small game with every way of sending, on a server with named players. */
final class Game {
    record Gold(long coins) {
        static final Component<Gold> TYPE = Component.of(MethodHandles.lookup(), "game.gold", Gold.class);
        static final LongField COINS = TYPE.longField("coins");
    }

    record Plan(int step) {
        static final Component<Plan> TYPE = Component.of(MethodHandles.lookup(), "game.plan", Plan.class);
    }

    record Foe(@EntityRef long entity) {
        static final Component<Foe> TYPE = Component.of(MethodHandles.lookup(), "game.foe", Foe.class);
    }

    record Slot(Symbol item, int count, double wear) {
        static final ListComponent<Slot> LIST = ListComponent.of(MethodHandles.lookup(), "game.slot", Slot.class, 25);
    }

    record Blast(float x, float z, int number) {
        static final EventType<Blast> TYPE = EventType.of(MethodHandles.lookup(), "game.blast", Blast.class);
    }

    record Spark(int number) {
        static final EventType<Spark> TYPE = EventType.of(MethodHandles.lookup(), "game.spark", Spark.class);
    }

    record Hint(@EntityRef long who, int number) {
        static final EventType<Hint> TYPE = EventType.of(MethodHandles.lookup(), "game.hint", Hint.class);
    }

    record Order(@EntityRef long who, int number) {
        static final EventType<Order> TYPE = EventType.of(MethodHandles.lookup(), "game.order", Order.class);
    }

    record Press(@EntityRef long who, int number) {
        static final EventType<Press> TYPE = EventType.of(MethodHandles.lookup(), "game.press", Press.class);
        static final LongField WHO = TYPE.longField("who");
        static final IntField NUMBER = TYPE.intField("number");
    }

    static final NetTypes TYPES = NetTypes.of(
            new Replicated(Gold.TYPE, 0, Recipients.OWNER),
            new Replicated(Plan.TYPE, 0, Recipients.TEAM),
            new Replicated(Foe.TYPE, 0),
            new Replicated(Slot.LIST, 0),
            new Broadcast(Blast.TYPE, Recipients.NEAR, true, 30),
            new Broadcast(Spark.TYPE, Recipients.ALL, false, 0),
            new Broadcast(Hint.TYPE, Recipients.OWNER),
            new Broadcast(Order.TYPE, Recipients.TEAM),
            new PlayerInput(Press.TYPE));

    static final Admission NAMED = new Admission() {
        @Override
        public Role roleOf(String token) {
            return Role.PLAYER;
        }

        @Override
        public Optional<String> subjectOf(String token) {
            return Optional.of(token);
        }

        @Override
        public boolean allows(Connection speaker, Chat chat) {
            return !chat.text().startsWith("/");
        }
    };
    static final double TICK = 1.0 / 30;

    final List<Player> players = new ArrayList<>();
    World world;
    SimulatedLink link;
    ReplicaServer server;
    private final NetTypes types;

    /** A client, and all that has reached it. */
    final class Player implements ReplicaListener {
        final String name;
        final ReplicaClient client;
        final List<Record> events = new ArrayList<>();
        final List<Chat> chat = new ArrayList<>();
        final List<String> told = new ArrayList<>();
        final List<String> wire = new ArrayList<>();
        Transport transport;
        Runnable eachTick = () -> {};
        Runnable eachFrame = () -> {};

        Player(String name) {
            this.name = name;
            client = new ReplicaClient(connect(), name, types.records(), this);
        }

        Transport connect() {
            transport = new TappedTransport(link.connect(), wire, new ArrayList<>());
            return transport;
        }

        void play() {
            client.poll();
            client.advance(TICK, eachTick);
            eachFrame.run();
        }

        @Override
        public void received(ReceivedEvent event) {
            events.add(event.as(event.type()));
        }

        @Override
        public void heard(Chat line) {
            chat.add(line);
        }

        @Override
        public void entered(Replica replica) {
            told.add("enter " + replica.entity());
        }

        @Override
        public void left(Replica replica) {
            told.add("leave " + replica.entity());
        }

        @Override
        public void restored(long tick) {
            told.add("restored");
        }
    }

    Game(LinkConditions conditions) {
        this(1, conditions, NetTypes.of(), builder -> {});
    }

    Game(long seed, LinkConditions conditions, NetTypes more, Consumer<WorldBuilder> changes) {
        types = new NetTypes(
                Stream.concat(TYPES.all().stream(), more.all().stream()).toList());
        serve(newWorld(changes), seed, conditions);
    }

    World newWorld(Consumer<WorldBuilder> changes) {
        WorldBuilder builder = World.builder()
                .checked(true)
                .plugin(new MotionPlugin())
                .plugin(new ReplicationPlugin())
                .extend(ReplicationPlugin.TYPES, types);
        Stream.of(Blast.TYPE, Spark.TYPE, Hint.TYPE, Order.TYPE).forEach(builder::input);
        changes.accept(builder);
        return builder.build();
    }

    void serve(World served, long seed, LinkConditions conditions) {
        world = served;
        link = new SimulatedLink(seed, conditions);
        server = ReplicaServer.attach(world, link.server(), NAMED);
    }

    Player join(String name, String team, float x, Record... more) {
        long entity = world.spawn(new Viewer(), new Team(team), new Position(x, 0, 0));
        for (Record component : more) world.set(entity, component);
        Player player = new Player(name);
        players.add(player);
        for (int i = 0; i < 1000 && player.client.find(entity) == null; i++) step(1);
        assertThat(player.client.entity()).as("%s", player.client.ending()).isEqualTo(entity);
        return player;
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
            pause(1);
        }
    }

    /** Time passes for all but the world. */
    void pause(int ticks) {
        for (int i = 0; i < ticks; i++) {
            players.forEach(Player::play);
            link.advance(TICK);
        }
    }
}
