package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.net.Game.Blast;
import dev.tactus.net.Game.Hint;
import dev.tactus.net.Game.Order;
import dev.tactus.net.Game.Player;
import dev.tactus.net.Game.Spark;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.transport.LinkConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EventTest {
    private static final LinkConditions BAD = new LinkConditions(0.15f, 0.03f, 0.2f, 0.2f, 0.2f, 0);

    @Test
    void reliableEventsComeOnceAndInOrderAndTheOthersNeverTwice() {
        Game game = new Game(BAD);
        Player ann = game.join("ann", "red", 0);
        for (int number = 0; number < 100; number++) {
            game.world.offer(new Blast(3, 4, number));
            game.world.offer(new Spark(number));
            game.step(1);
        }
        game.step(90);

        assertThat(ann.events)
                .filteredOn(Blast.class::isInstance)
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(number -> new Blast(3, 4, number))
                        .toList());
        assertThat(ann.events)
                .filteredOn(Spark.class::isInstance)
                .doesNotHaveDuplicates()
                .hasSizeBetween(65, 95);
    }

    @Test
    void moreEventsThanADatagramHoldsAllArrive() {
        Game game = new Game(new LinkConditions(0.1f, 0));
        Player ann = game.join("ann", "red", 0);
        for (int number = 0; number < 900; number++) game.world.offer(new Spark(1 << 20 | number));
        game.step(9);

        assertThat(ann.events).hasSize(900).doesNotHaveDuplicates();
    }

    @Test
    void eachEventReachesItsRecipientsAlone() {
        Game game = new Game(BAD);
        Player ann = game.join("ann", "red", 0);
        Player ben = game.join("ben", "red", 500);
        Player cat = game.join("cat", "blue", 10);
        Hint hint = new Hint(ann.client.entity(), 1);
        Order order = new Order(ann.client.entity(), 2);
        Blast blast = new Blast(40, 0, 3);
        Stream.of(hint, order, blast).forEach(game.world::offer);
        game.step(60);

        assertThat(ann.events).containsExactlyInAnyOrder(hint, order);
        assertThat(ben.events).containsExactly(order);
        assertThat(cat.events).containsExactly(blast);
    }

    @Test
    void anEventOfSomethingThatOnlyTheServerKnowsReachesItsCarriersOwner() {
        Game game = new Game(BAD);
        Player ann = game.join("ann", "red", 0);
        Hint jam = new Hint(game.world.spawn(new Attachment(ann.client.entity(), Symbol.NONE, new Vector3f())), 1);
        game.world.offer(jam);
        game.step(60);

        assertThat(ann.events).containsExactly(jam);
    }

    @Test
    void chatReachesItsRecipientsUnlessTheHostHoldsItBack() {
        Game game = new Game(BAD);
        Player ann = game.join("ann", "red", 0);
        Player ben = game.join("ben", "red", 500);
        Player cat = game.join("cat", "blue", 10);
        ann.client.say(Recipients.ALL, "<b>grüß</b> 你");
        ann.client.say(Recipients.ALL, "/command");
        ann.client.say(Recipients.TEAM, "team");
        ann.client.say(Recipients.NEAR, "near");
        game.step(60);
        game.server.tell("ben", "psst");
        game.step(60);

        assertThat(ben.chat).map(Chat::text).containsExactly("<b>grüß</b> 你", "team", "psst");
        assertThat(cat.chat).map(Chat::text).containsExactly("<b>grüß</b> 你", "near");
        assertThat(cat.chat)
                .allMatch(line -> line.from() == ann.client.entity() && line.subject() == Owner.idOf("ann"));
        assertThat(ben.chat.get(2).subject()).isZero();
    }

    @Test
    void chatIsBoundedInLengthAndRate() {
        Game game = new Game(new LinkConditions(0, 0));
        Player ann = game.join("ann", "red", 0);
        assertThatThrownBy(() -> ann.client.say(Recipients.ALL, "ü".repeat(251)))
                .hasMessageContaining("at most 500 bytes");
        assertThatThrownBy(() -> ann.client.say(Recipients.ALL, "two\nlines")).hasMessageContaining("one line");
        for (int i = 0; i < 50; i++) ann.client.say(Recipients.ALL, "ü".repeat(250));
        game.step(3);

        assertThat(ann.chat).hasSize(8);
    }

    @Test
    void systemsHearWhoJoinsAndLeaves() {
        List<String> heard = new ArrayList<>();
        Game game = new Game(
                1,
                new LinkConditions(0.1f, 0),
                NetTypes.of(),
                builder -> builder.system(
                        "roll", Phase.INPUT, access -> access.reads(Joined.TYPE).reads(Left.TYPE), tick -> {
                            for (int i = 0; i < tick.events(Joined.TYPE).size(); i++) {
                                heard.add("joined " + tick.events(Joined.TYPE).read(Joined.SUBJECT)[i]);
                            }
                            for (int i = 0; i < tick.events(Left.TYPE).size(); i++) {
                                heard.add("left " + tick.events(Left.TYPE).read(Left.ENTITY)[i]);
                            }
                        }));
        Player ann = game.join("ann", "red", 0);
        long entity = ann.client.entity();
        Snapshot withAnn = new Snapshot();
        game.world.save(withAnn);
        ann.client.close();
        game.step(9);
        assertThat(heard).containsExactly("joined " + Owner.idOf("ann"), "left " + entity);

        game.join("ben", "red", 0);
        heard.clear();
        game.world.restore(withAnn);
        game.step(9);
        assertThat(heard)
                .as("a restored world catches up")
                .containsExactly("joined " + Owner.idOf("ben"), "left " + entity);
    }
}
