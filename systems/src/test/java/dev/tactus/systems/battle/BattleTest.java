package dev.tactus.systems.battle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.MonsterType;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleTest {
    private static final Monster PLAIN = Bouts.bright("own", Monster.Personality.CARELESS, Monster.Targeting.RANDOM);

    private static Bouts against(String playerClass, Stats stats, String skills) {
        return new Bouts(Map.of("own", Bouts.species(Species.Pattern.TANK, stats, skills)), 0)
                .start(1, playerClass, PLAIN);
    }

    private static Score score(Bouts bouts) {
        return bouts.world.get(bouts.battles.get(0), Score.TYPE);
    }

    @ParameterizedTest
    @CsvSource({
        "sprite, green, scientist, soldier",
        "baron, blue, recruit, worker",
        "brute, orange, soldier, scientist",
        "mystic, purple, worker, recruit"
    })
    void typesFollowTheirTableAndNotTheSpeciesName(String type, String colour, String weakTo, String strongAgainst) {
        assertThat(MonsterType.standard().get(type).colour().name()).isEqualTo(colour);
        for (String playerClass : List.of("soldier", "scientist", "recruit", "worker")) {
            Bouts bouts = new Bouts(
                            Map.of(
                                    "sprite",
                                    new Species(
                                            type,
                                            Species.Pattern.TANK,
                                            Monster.Targeting.RANDOM,
                                            Bouts.PLAIN,
                                            List.of("bite"))),
                            0)
                    .start(
                            1,
                            playerClass,
                            Bouts.bright("sprite", Monster.Personality.CARELESS, Monster.Targeting.RANDOM));
            assertThat(bouts.turn("bite", 1).acts)
                    .extracting(SkillUsed::amount)
                    .containsExactly(playerClass.equals(weakTo) ? 15 : 10, playerClass.equals(strongAgainst) ? 20 : 10);
        }
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "10, 0", "11, 1"})
    void theFasterGoesFirst(int speed, int first) {
        assertThat(against("worker", new Stats(100, 10, 10, speed), "bite")
                        .turn("bite", 1)
                        .acts
                        .get(0)
                        .user())
                .isEqualTo(first);
    }

    @Test
    void aBuffChangesDamageForItsTurns() {
        Bouts bouts = against("worker", new Stats(100, 10, 5, 1), "harden poke");
        assertThat(IntStream.range(0, 5)
                        .map(turn -> bouts.turn("bite", 1).acts.get(0).amount()))
                .containsExactly(20, 10, 10, 20, 10);
    }

    @Test
    void criticalHitsComeAtTheirRateWithTheirFactor() {
        List<SkillUsed> acts = new Bouts(Map.of("own", Bouts.species(Species.Pattern.TANK, Bouts.PLAIN, "bite")), 0.2f)
                .start(1000, "worker", PLAIN)
                .turn("bite", 1)
                .acts;
        assertThat(acts)
                .allMatch(act -> act.amount() == (act.critical() ? 30 : 10))
                .filteredOn(SkillUsed::critical)
                .hasSizeBetween(350, 450);
    }

    @Test
    void aSkillWaitsOutItsCooldown() {
        Bouts bouts = against("dummy", Bouts.PLAIN, "smash");
        assertThat(IntStream.range(0, 4).mapToObj(turn -> bouts.turn("poke", 1).choices()))
                .containsExactly("smash>0", "", "", "smash>0");
    }

    @Test
    void anItemHealsNoFurtherThanFullAndRunsOutAndThenTheTurnWaits() {
        Bouts bouts = against("worker", Bouts.PLAIN, "bite").turn("bite", 1);
        assertThat(bouts.turn("potion", 0).acts.get(0).amount()).isEqualTo(10);
        assertThat(bouts.turn("potion", 0).acts).isEmpty();
        assertThat(score(bouts)).isEqualTo(new Score(Score.Result.FIGHTING, 2));
    }

    /** In the second, 125 HP with the potion last for seven blows of 20. */
    @ParameterizedTest
    @CsvSource({"30, 10, WON, 3", "1000, 20, LOST, 7", "1000, 0, DRAWN, 50"})
    void thePolicyFightsToAnEnd(int hp, int attack, Score.Result result, int turns) {
        Bouts bouts = against("worker", new Stats(hp, attack, 10, 1), "bite");
        bouts.world.set(bouts.battles.get(0), Battle.AUTO, true);
        while (bouts.world.tick() < 60) {
            bouts.world.step();
        }
        assertThat(score(bouts)).isEqualTo(new Score(result, turns));
    }

    @Test
    void aBattleOfAnUnknownClassIsVoid() {
        assertThat(score(against("pirate", Bouts.PLAIN, "bite")).result()).isEqualTo(Score.Result.VOID);
    }
}
