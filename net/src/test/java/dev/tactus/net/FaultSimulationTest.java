package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Team;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.net.Game.Blast;
import dev.tactus.net.Game.Foe;
import dev.tactus.net.Game.Gold;
import dev.tactus.net.Game.Plan;
import dev.tactus.net.Game.Player;
import dev.tactus.net.Game.Press;
import dev.tactus.net.Game.Slot;
import dev.tactus.net.client.Replica;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.transport.LinkConditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded games in which everything goes wrong, judged by the world itself. */
class FaultSimulationTest {
    private static final LinkConditions BAD = new LinkConditions(0.15f, 0.05f, 0.15f, 0.1f, 0.1f, 0);

    private final Snapshot saved = new Snapshot();
    private final Map<Long, Integer> lastPress = new HashMap<>();
    private final List<Long> things = new ArrayList<>();
    private SplittableRandom random;
    private Game game;
    private int serial;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("tactus.scenarios", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void clientsEndWithExactlyWhatTheyMaySee(long seed) {
        random = new SplittableRandom(seed);
        game = new Game(seed, BAD, NetTypes.of(), this::checkPresses);
        for (int i = 0; i < 4; i++) {
            Player player = game.join("player " + i, "team " + i % 2, 10 * i, new Gold(i), new Plan(i));
            player.eachTick = () -> player.client.input(new Press(player.client.entity(), ++serial));
        }
        game.world.save(saved);
        for (int tick = 0; tick < 900; tick++) {
            if (random.nextInt(40) == 0) fail();
            change();
            game.step(1);
            game.players.forEach(this::checkSecrets);
        }
        game.link.change(BAD);
        // A reliable message that was sent into a dead link is retried for up to seven seconds.
        game.step(300);
        game.players.forEach(player -> player.events.clear());
        game.world.offer(new Blast(15, 0, 0));
        game.step(90);

        assertThat(lastPress.values())
                .as(
                        "%s",
                        game.players.stream()
                                .map(player -> player.client.ending())
                                .toList())
                .hasSize(4)
                .allMatch(last -> last > serial - 100);
        for (Player player : game.players) {
            assertThat(player.events).as("%s", player.client.ending()).containsExactly(new Blast(15, 0, 0));
            checkReplicas(player);
        }
    }

    private void checkPresses(WorldBuilder builder) {
        builder.system("check", Phase.INPUT, access -> access.reads(Press.TYPE), tick -> {
            Events presses = tick.events(Press.TYPE);
            for (int i = 0; i < presses.size(); i++) {
                int number = presses.read(Press.NUMBER)[i];
                assertThat(number).isGreaterThan(lastPress.getOrDefault(presses.read(Press.WHO)[i], 0));
                lastPress.put(presses.read(Press.WHO)[i], number);
            }
        });
    }

    private void fail() {
        Player player = game.players.get(random.nextInt(4));
        switch (random.nextInt(8)) {
            case 0 -> player.client.reconnect(player.connect());
            case 1 -> game.pause(random.nextInt(200));
            case 2 -> game.world.save(saved);
            case 3 -> game.world.restore(saved);
            case 4 -> restart();
            case 5 -> game.link.change(new LinkConditions(random.nextFloat(0.3f), random.nextBoolean() ? 1 : 0.5f));
            default -> game.link.change(BAD);
        }
    }

    private void restart() {
        game.server.close();
        game.serve(game.newWorld(this::checkPresses), random.nextLong(), BAD);
        game.world.restore(saved);
        game.players.forEach(player -> player.client.reconnect(player.connect()));
    }

    private void change() {
        World world = game.world;
        if (things.size() < 5 || random.nextInt(8) == 0) {
            things.add(world.spawn(new Networked(), new Position(random.nextInt(-20, 90), 0, 3)));
        }
        long thing = things.get(random.nextInt(things.size()));
        long other = things.get(random.nextInt(things.size()));
        if (!world.isAlive(thing)) return;
        switch (random.nextInt(12)) {
            case 0 -> world.despawn(thing);
            case 1 -> world.set(thing, new Position(random.nextInt(-20, 90), 1, 3));
            case 2 ->
                world.set(
                        thing,
                        Slot.LIST,
                        Collections.nCopies(
                                random.nextInt(60), new Slot(Symbol.of("item " + random.nextInt(30)), ++serial, 0.5)));
            case 3 -> world.set(thing, new Plan(++serial));
            case 4 -> world.set(thing, new Team("team " + random.nextInt(3)));
            case 5 ->
                world.set(
                        thing,
                        new Relevance(
                                random.nextBoolean() ? Recipients.TEAM : Recipients.ALL, random.nextBoolean(), 1));
            case 6 -> world.remove(thing, random.nextBoolean() ? Relevance.TYPE : Slot.LIST);
            case 7 -> world.set(thing, new Foe(other));
            case 9 -> replace(thing);
            case 8 -> world.offer(new Blast(15, 0, ++serial));
            default -> world.set(game.server.entityOf("player " + random.nextInt(4)), new Gold(++serial));
        }
    }

    /** The new one gets the same index, and enters by the reliable stream. */
    private void replace(long thing) {
        Position place = game.world.get(thing, Position.TYPE);
        game.world.despawn(thing);
        things.add(game.world.spawn(new Networked(), place));
        game.world.set(
                things.get(things.size() - 1),
                Slot.LIST,
                Collections.nCopies(60, new Slot(Symbol.NONE, ++serial, 0.5)));
    }

    private void checkSecrets(Player player) {
        assertThat(player.client.replicas())
                .noneMatch(replica -> replica.has(Gold.TYPE) && replica.entity() != player.client.entity());
        assertThat(player.events)
                .map(event -> ((Blast) event).number())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    private void checkReplicas(Player player) {
        World world = game.world;
        long own = game.server.entityOf(player.name);
        assertThat(player.client.find(own).get(Gold.TYPE)).isEqualTo(world.get(own, Gold.TYPE));
        assertThat(player.client.replicas()).allMatch(replica -> world.isAlive(replica.entity()));
        for (long thing : things.stream().filter(world::isAlive).toList()) {
            Relevance relevance = world.has(thing, Relevance.TYPE)
                    ? world.get(thing, Relevance.TYPE)
                    : new Relevance(Recipients.ALL, false, 1);
            boolean allied =
                    world.has(thing, Team.TYPE) && world.get(thing, Team.TYPE).equals(world.get(own, Team.TYPE));
            double distance =
                    relevance.always() ? 0 : Math.hypot(world.get(thing, Position.X) - world.get(own, Position.X), 3);
            Replica replica = player.client.find(thing);
            if ((relevance.to() == Recipients.TEAM && !allied) || distance > 49.5) {
                assertThat(replica).isNull();
            } else if (distance <= 45 || replica != null) {
                checkValues(replica, thing, allied);
            }
        }
    }

    private void checkValues(Replica replica, long thing, boolean allied) {
        World world = game.world;
        assertThat(replica.get(Position.X)).isCloseTo(world.get(thing, Position.X), within(0.03f));
        assertThat(replica.has(Slot.LIST) ? replica.get(Slot.LIST) : null)
                .isEqualTo(world.has(thing, Slot.LIST) ? world.get(thing, Slot.LIST) : null);
        assertThat(replica.has(Plan.TYPE) ? replica.get(Plan.TYPE) : null)
                .isEqualTo(allied && world.has(thing, Plan.TYPE) ? world.get(thing, Plan.TYPE) : null);
        assertThat(replica.has(Foe.TYPE) ? replica.get(Foe.TYPE) : null)
                .isEqualTo(world.has(thing, Foe.TYPE) ? world.get(thing, Foe.TYPE) : null);
    }
}
