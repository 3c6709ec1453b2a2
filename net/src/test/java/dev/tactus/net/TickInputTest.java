package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.tick.Phase;
import dev.tactus.net.Game.Player;
import dev.tactus.net.Game.Press;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.transport.LinkConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickInputTest {
    private final List<Long> ticks = new ArrayList<>();
    private final List<Integer> numbers = new ArrayList<>();
    private int sent;

    private Game game(LinkConditions link) {
        Game game = new Game(
                1,
                link,
                NetTypes.of(),
                builder -> builder.system("note", Phase.INPUT, access -> access.reads(Press.TYPE), tick -> {
                    for (int i = 0; i < tick.events(Press.TYPE).size(); i++) {
                        ticks.add(tick.number());
                        numbers.add(tick.events(Press.TYPE).read(Press.NUMBER)[i]);
                    }
                }));
        Player ann = game.join("ann", "red", 0);
        ann.eachTick = () -> ann.client.input(new Press(ann.client.entity(), sent++));
        return game;
    }

    /** The share of the last inputs that were not applied exactly a tick after the one before. */
    private double unevenOfLast(int count) {
        return IntStream.range(ticks.size() - count, ticks.size())
                        .filter(i -> ticks.get(i) != ticks.get(i - 1) + 1)
                        .count()
                / (double) count;
    }

    @Test
    void eachIsAppliedOnceAndNearlyAlwaysInItsOwnTick() {
        game(new LinkConditions(0.15f, 0.03f, 0.05f, 0.1f, 0, 0)).step(3000);

        assertThat(numbers).isEqualTo(IntStream.range(0, numbers.size()).boxed().toList());
        assertThat(sent - numbers.size()).as("under way").isBetween(2, 8);
        assertThat(unevenOfLast(2800)).isLessThan(0.02);
    }

    @Test
    void theLeadFollowsTheLinkBothWays() {
        Game game = game(new LinkConditions(0.02f, 0));
        game.step(300);
        int onGoodLink = sent - numbers.size();
        game.link.change(new LinkConditions(0.6f, 0.1f, 0, 0, 0, 0));
        game.step(900);
        assertThat(unevenOfLast(600)).isLessThan(0.02);

        game.link.change(new LinkConditions(0.02f, 0));
        game.step(1500);
        assertThat(sent - numbers.size()).isLessThanOrEqualTo(onGoodLink + 1).isLessThanOrEqualTo(3);
        assertThat(numbers).isEqualTo(IntStream.range(0, numbers.size()).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.99, 1.01})
    void aClientWhoseClockDriftsStaysInStep(double pace) {
        Game game = game(new LinkConditions(0.1f, 0));
        Player ann = game.players.remove(0);
        for (int tick = 0; tick < 6000; tick++) {
            game.step(1);
            ann.client.poll();
            ann.client.advance(pace * Game.TICK, ann.eachTick);
        }

        assertThat(unevenOfLast(5000)).isLessThan(0.02);
        assertThat(ann.client.tick() - ann.client.viewTick()).isBetween(0.0, 4.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 40, 300})
    void inputsFlowAgainSoonAfterAPauseOfTheWorld(int pause) {
        Game game = game(new LinkConditions(0.1f, 0));
        game.step(200);
        game.pause(pause);
        game.step(90);

        assertThat(unevenOfLast(60)).isLessThan(0.05);
        assertThat(sent - numbers.size()).as("under way").isLessThan(8);
        assertThat(numbers).isEqualTo(IntStream.range(0, numbers.size()).boxed().toList());
    }

    @Test
    void anInputOutsideOfATickIsRefusedWithTheRemedy() {
        ReplicaClient ann = game(new LinkConditions(0, 0)).players.get(0).client;

        assertThatThrownBy(() -> ann.input(new Press(ann.entity(), 1))).hasMessageContaining("use send(...)");
    }
}
