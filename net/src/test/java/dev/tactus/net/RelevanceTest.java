package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.Game.Foe;
import dev.tactus.net.Game.Gold;
import dev.tactus.net.Game.Hint;
import dev.tactus.net.Game.Plan;
import dev.tactus.net.Game.Player;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.transport.LinkConditions;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RelevanceTest {
    private final Game game = new Game(new LinkConditions(0.1f, 0));

    private long mover(float x, Record... more) {
        long entity = game.world.spawn(new Networked(), new Position(x, 0, 1), new Velocity(0, 0, 2));
        for (Record component : more) game.world.set(entity, component);
        return entity;
    }

    @Test
    void aTeammateStaysFreshBehindNearerZombiesAndFarAway() {
        ReplicaClient ann = game.join("ann", "red", 0).client;
        for (int i = 0; i < 9; i++) mover(1 + i * 0.1f);
        long heavy = mover(15, new Relevance(Recipients.ALL, false, 30));
        long far = mover(5000, Relevance.everywhere());
        game.step(30);
        for (int tick = 0; tick < 25; tick++) {
            game.step(1);
            assertThat(ann.find(heavy).tick()).isEqualTo(ann.tick());
            assertThat(ann.find(far).tick()).isEqualTo(ann.tick());
            assertThat(ann.find(far).get(Position.X)).isCloseTo(5000, within(0.03f));
        }
    }

    @Test
    void aWeightScalesTheRange() {
        ReplicaClient ann = game.join("ann", "red", 0).client;
        long boss = mover(120, new Relevance(Recipients.ALL, false, 3));
        long beyond = mover(140, new Relevance(Recipients.ALL, false, 3));
        long rat = mover(20, new Relevance(Recipients.ALL, false, 0.25f));
        game.step(30);

        assertThat(ann.find(boss)).isNotNull();
        assertThat(ann.find(beyond)).isNull();
        assertThat(ann.find(rat)).isNull();
    }

    @Test
    void anEntityWithoutAPositionIsSentToThoseThatMaySeeIt() {
        ReplicaClient ann = game.join("ann", "red", 0).client;
        ReplicaClient cat = game.join("cat", "blue", 0).client;
        long match = game.world.spawn(Relevance.everywhere(), new Foe(7));
        long scheme = game.world.spawn(new Relevance(Recipients.TEAM, false, 1), new Team("red"));
        game.step(9);
        game.world.set(match, new Foe(cat.entity()));
        game.step(9);

        assertThat(cat.find(match).has(Position.TYPE)).isFalse();
        assertThat(cat.find(match).get(Foe.TYPE)).isEqualTo(new Foe(cat.entity()));
        assertThat(ann.find(scheme)).isNotNull();
        assertThat(cat.find(scheme)).isNull();
    }

    @Test
    void whatAClientMaySeeFollowsItsTeam() {
        ReplicaClient ann = game.join("ann", "red", 0, new Gold(5), new Plan(2)).client;
        ReplicaClient cat = game.join("cat", "blue", 1).client;
        game.step(30);
        assertThat(ann.find(ann.entity()).get(Gold.TYPE)).isEqualTo(new Gold(5));
        assertThat(cat.find(ann.entity()).has(Plan.TYPE)).isFalse();

        game.world.set(cat.entity(), new Team("red"));
        game.step(30);
        assertThat(cat.find(ann.entity()).get(Plan.TYPE)).isEqualTo(new Plan(2));
        assertThat(cat.find(ann.entity()).has(Gold.TYPE)).isFalse();

        game.world.set(ann.entity(), new Team("green"));
        game.step(30);
        assertThat(cat.find(ann.entity()).has(Plan.TYPE)).isFalse();
    }

    @Test
    void whatASpyCarriesDoesNotGiveThemAway() {
        long spy = game.join("ann", "red", 0, new Relevance(Recipients.TEAM, false, 1))
                .client
                .entity();
        ReplicaClient cat = game.join("cat", "blue", 1).client;
        game.world.spawn(Relevance.everywhere(), new Attachment(spy, Symbol.NONE, new Vector3f()));
        game.world.spawn(
                new Relevance(Recipients.TEAM, true, 1),
                new Team("blue"),
                new Attachment(spy, Symbol.NONE, new Vector3f()));
        game.step(60);

        assertThat(cat.replicas()).map(Replica::entity).containsExactly(cat.entity());
        assertThat(game.players.get(0).client.replicas()).hasSize(4);
    }

    @Test
    void norDoesTheEndOfALongChain() {
        long link = game.join("ann", "red", 0, new Relevance(Recipients.TEAM, false, 1))
                .client
                .entity();
        ReplicaClient cat = game.join("cat", "blue", 1).client;
        for (int i = 0; i < 40; i++) {
            link = game.world.spawn(new Networked(), new Attachment(link, Symbol.NONE, new Vector3f()));
        }
        game.step(60);

        assertThat(cat.replicas()).map(Replica::entity).containsExactly(cat.entity());
        assertThat(game.players.get(0).client.replicas()).hasSize(42);
    }

    /** Not a value, nor when it changes, nor whether it is there at all. */
    @Test
    void anothersSecretsMakeNoDifferenceToAClientsBytes() {
        List<Player> one = withSecretsOf(1);
        List<Player> other = withSecretsOf(2);

        assertThat(one.get(0).wire).isNotEqualTo(other.get(0).wire);
        assertThat(one.get(1).wire).hasSizeGreaterThan(200).isEqualTo(other.get(1).wire);
    }

    private static List<Player> withSecretsOf(long seed) {
        Game game = new Game(new LinkConditions(0.1f, 0.1f));
        long ann = game.join("ann", "red", 0, new Velocity(1, 0, 0)).client.entity();
        game.join("cat", "blue", 1);
        long purse = game.world.spawn(new Networked(), new Attachment(ann, Symbol.NONE, new Vector3f()));
        long diary = game.world.spawn(new Relevance(Recipients.OWNER, true, 1), new Owner(Owner.idOf("ann"), false));
        SplittableRandom random = new SplittableRandom(seed);
        for (int tick = 0; tick < 300; tick++) {
            switch (random.nextInt(12)) {
                case 0 -> game.world.set(ann, new Gold(random.nextLong()));
                case 1 -> game.world.remove(ann, Gold.TYPE);
                case 2 -> game.world.set(ann, new Plan(random.nextInt()));
                case 3 -> game.world.set(purse, new Gold(random.nextLong()));
                case 4 -> game.world.set(diary, new Foe(random.nextInt(1, 99)));
                case 5 -> game.world.offer(new Hint(ann, random.nextInt()));
                default -> {}
            }
            game.step(1);
        }
        return game.players;
    }

    @Test
    void theBytesDoNotDependOnTheThreads() {
        assertThat(bytesOn(3)).isEqualTo(bytesOn(1));
    }

    private static List<List<String>> bytesOn(int threads) {
        Game game = new Game(
                1,
                new LinkConditions(0.1f, 0.1f),
                NetTypes.of(),
                builder -> builder.checked(false).threads(threads));
        for (int i = 0; i < 900; i++) {
            game.world.spawn(new Networked(), new Position(i % 90, 0, i % 7), new Velocity(i % 3, 0, 1));
        }
        for (int i = 0; i < 20; i++) game.join("player " + i, "team " + i % 2, 4 * i, new Plan(i));
        game.step(60);
        game.world.close();
        return game.players.stream().map(player -> player.wire).toList();
    }
}
