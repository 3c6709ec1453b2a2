package dev.tactus.systems.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import dev.tactus.ecs.data.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MonsterTest {
    private static final Monster.Personality CARELESS = Monster.Personality.CARELESS;

    /** Monster 1 is the one under test, and acts before its allies. Monster 2 has the most HP, 3 the lowest defence, and 4 is a tank. */
    private static Bouts party(Species.Pattern pattern, String skills, Monster first) {
        Bouts bouts = new Bouts(
                Map.of(
                        "own",
                        Bouts.species(pattern, new Stats(100, 10, 10, 50), skills),
                        "big",
                        Bouts.species(Species.Pattern.DAMAGE_DEALER, new Stats(200, 10, 10, 1), "bite"),
                        "soft",
                        Bouts.species(Species.Pattern.DAMAGE_DEALER, new Stats(100, 10, 2, 1), "bite"),
                        "tank",
                        Bouts.species(Species.Pattern.TANK, Bouts.PLAIN, "bite")),
                0);
        return bouts.start(
                200,
                "dummy",
                Stream.concat(
                                Stream.of(first),
                                Stream.of("big", "soft", "tank")
                                        .map(name -> Bouts.bright(name, CARELESS, Monster.Targeting.USUAL)))
                        .toArray(Monster[]::new));
    }

    /** The player hits one monster, and monster 3 has these HP before that. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
DAMAGE_DEALER | CARELESS | STRONGEST | bite mend rally hex | 2 | 100 | bite>0
DAMAGE_DEALER | CARELESS | STRONGEST | mend harden hex | 2 | 100 | harden>1 hex>0 mend>2
TANK | CARELESS | STRONGEST | bite rally hex mend | 2 | 100 | rally>1
TANK | CARELESS | STRONGEST | bite hex mend | 2 | 10 | bite>0 hex>0
HEALER | CARELESS | STRONGEST | bite mend | 2 | 49 | mend>3
HEALER | CARELESS | STRONGEST | bite mend | 2 | 50 | bite>0 mend>2
HEALER | CARELESS | TANK | bite mend | 2 | 49 | mend>3
SUPPORT | CARELESS | STRONGEST | bite rally harden | 2 | 100 | rally>2
SUPPORT | CARELESS | DEFENCELESS | bite rally | 2 | 100 | rally>3
SUPPORT | CARELESS | DEFENCELESS | bite rally | 2 | 0 | rally>2
SUPPORT | CARELESS | TANK | bite rally | 2 | 100 | rally>4
SUPPORT | CARELESS | NON_MATCHING | bite rally | 2 | 100 | rally>2
SUPPORT | CARELESS | USUAL | bite rally | 2 | 100 | rally>2 rally>3 rally>4
SUPPORT | SHORT_TEMPERED | STRONGEST | bite rally | 1 | 100 | bite>0
SUPPORT | SHORT_TEMPERED | STRONGEST | smash rally | 1 | 100 | smash>0
SUPPORT | SHORT_TEMPERED | STRONGEST | bite rally | 2 | 100 | rally>2
SUPPORT | SHORT_TEMPERED | STRONGEST | hex rally | 1 | 100 | rally>2
SUPPORT | EGOTISTIC | STRONGEST | bite rally | 2 | 100 | rally>1
HEALER | EGOTISTIC | STRONGEST | bite mend | 2 | 10 | mend>1
DAMAGE_DEALER | COWARD | STRONGEST | bite hex rally | 1 | 100 | rally>2
DAMAGE_DEALER | COWARD | STRONGEST | bite hex | 1 | 100 | bite>0
DAMAGE_DEALER | PROTECTIVE | STRONGEST | bite mend harden | 4 | 100 | mend>4
TANK | PROTECTIVE | STRONGEST | bite rally | 3 | 100 | rally>3
HEALER | PROTECTIVE | STRONGEST | bite mend | 4 | 10 | mend>4
DAMAGE_DEALER | PROTECTIVE | STRONGEST | bite mend | 1 | 100 | bite>0
DAMAGE_DEALER | PROTECTIVE | STRONGEST | bite mend | 3 | 1 | bite>0
""")
    void eachRuleGivesItsChoices(
            Species.Pattern pattern,
            Monster.Personality personality,
            Monster.Targeting targeting,
            String skills,
            int hit,
            int hp,
            String choices) {
        assertThat(party(pattern, skills, Bouts.bright("own", personality, targeting))
                        .setHp(3, hp)
                        .turn("poke", hit)
                        .choices())
                .isEqualTo(choices);
    }

    @Test
    void whatATraitRemembersLastsAsLongAsItShould() {
        Bouts tempered = party(
                Species.Pattern.SUPPORT,
                "bite rally",
                Bouts.bright("own", Monster.Personality.SHORT_TEMPERED, Monster.Targeting.NON_MATCHING));
        assertThat(IntStream.of(1, 2, 2, 2)
                        .mapToObj(hit -> tempered.turn("poke", hit).choices()))
                .containsExactly("bite>0", "rally>2", "rally>3", "rally>4");
        Bouts tank =
                party(Species.Pattern.TANK, "bite harden", Bouts.bright("own", CARELESS, Monster.Targeting.RANDOM));
        assertThat(IntStream.range(0, 4).mapToObj(turn -> tank.turn("poke", 2).choices()))
                .containsExactly("harden>1", "bite>0", "bite>0", "harden>1");
    }

    @Test
    void theLastOneStandingIsNoCowardAndAidsItself() {
        Bouts coward = party(
                Species.Pattern.DAMAGE_DEALER,
                "bite rally",
                Bouts.bright("own", Monster.Personality.COWARD, Monster.Targeting.TANK));
        assertThat(coward.setHp(4, 0).turn("poke", 1).choices())
                .as("with no tank, any ally")
                .isEqualTo("rally>2 rally>3");
        assertThat(coward.setHp(2, 0).setHp(3, 0).turn("poke", 1).choices()).isEqualTo("bite>0");
        assertThat(party(Species.Pattern.SUPPORT, "rally", Bouts.bright("own", CARELESS, Monster.Targeting.STRONGEST))
                        .setHp(2, 0)
                        .setHp(3, 0)
                        .setHp(4, 0)
                        .turn("poke", 1)
                        .choices())
                .isEqualTo("rally>1");
    }

    @ParameterizedTest
    @CsvSource({"DIM, 0.5", "AVERAGE, 0.25", "BRIGHT, 0"})
    void aShortTemperedDamageDealerAttacksUnlessItDrawsAtRandomAtItsRate(
            Monster.Intelligence intelligence, double rate) {
        Bouts bouts = party(
                Species.Pattern.DAMAGE_DEALER,
                "bite rally",
                new Monster(
                        Symbol.of("own"),
                        intelligence,
                        Monster.Personality.SHORT_TEMPERED,
                        Monster.Targeting.DEFENCELESS));
        List<SkillUsed> own = IntStream.range(0, 40)
                .boxed()
                .flatMap(turn -> List.copyOf(bouts.turn("poke", 1 + turn % 2).acts).stream())
                .filter(act -> act.user() == 1)
                .toList();
        assertThat(own)
                .hasSize(8000)
                .allMatch(act -> act.skill().name().equals("bite")
                        ? act.target() == 0
                        : act.basis() == SkillUsed.Basis.RANDOM && act.target() == 3);
        assertThat(own.stream()
                                .filter(act -> act.basis() == SkillUsed.Basis.RANDOM)
                                .count()
                        / 8000.0)
                .isCloseTo(rate, within(rate / 20));
        assertThat(own.stream().filter(act -> act.target() == 3).count() / 8000.0)
                .isCloseTo(rate / 2, within(rate / 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theRulesHoldOverGeneratedParties(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Map<String, Species> species = new TreeMap<>();
        for (int i = 0; i < 30; i++) {
            species.put(
                    "s" + i,
                    new Species(
                            "brute",
                            Species.Pattern.values()[i % 4],
                            Monster.Targeting.values()[random.nextInt(6)],
                            new Stats(random.nextInt(5, 60), 2, random.nextInt(5, 15), random.nextInt(20)),
                            random.ints(random.nextInt(1, 5), 0, 5)
                                    .mapToObj(List.of("bite", "mend", "rally", "harden", "hex")::get)
                                    .toList()));
        }
        Bouts bouts = new Bouts(species, 0.1f);
        for (int i = 0; i < 100; i++) {
            bouts.battles.add(bouts.world.spawn(
                    new Battle(Symbol.of("worker"), 1 + i % 7, Battle.ANY, Monster.Intelligence.DRAWN, 30, true, 0)));
        }
        while (bouts.world.tick() < 31) {
            bouts.world.step();
        }
        bouts.acts.stream()
                .collect(Collectors.groupingBy(SkillUsed::battle))
                .forEach((battle, acts) -> new Model(bouts.world.get(battle, Monster.LIST), species)
                        .follow(acts, bouts.world.get(battle, Fighter.LIST)));
        assertThat(bouts.acts)
                .hasSizeGreaterThan(2000)
                .extracting(SkillUsed::basis)
                .contains(SkillUsed.Basis.values());
    }

    /** Follows a battle by its events alone, and checks each choice against the rules as they are written. */
    private static final class Model {
        private final List<Monster> party;
        private final List<Species> kinds;
        private final int[] hp;
        private final Set<Integer> provoked = new HashSet<>();

        Model(List<Monster> party, Map<String, Species> species) {
            this.party = party;
            kinds = party.stream()
                    .map(monster -> species.get(monster.species().name()))
                    .toList();
            hp = IntStream.concat(
                            IntStream.of(100),
                            kinds.stream().mapToInt(kind -> kind.stats().hp()))
                    .toArray();
        }

        void follow(List<SkillUsed> acts, List<Fighter> end) {
            for (SkillUsed act : acts) {
                assertThat(Math.min(hp[act.user()], hp[act.target()])).isPositive();
                if (act.user() > 0) {
                    check(act, party.get(act.user() - 1), kinds.get(act.user() - 1));
                }
                provoked.remove(act.user());
                if (act.skill().name().equals("bite")) {
                    provoked.add(act.target());
                }
                hp[act.target()] += act.skill().name().equals("bite") ? -act.amount() : act.amount();
            }
            assertThat(end.stream().mapToInt(Fighter::hp).toArray()).isEqualTo(hp);
            assertThat(end).allMatch(fighter -> fighter.hp() >= 0 && fighter.hp() <= fighter.maxHp());
        }

        private void check(SkillUsed act, Monster monster, Species kind) {
            String skill = act.skill().name();
            List<Integer> allies = IntStream.range(1, hp.length)
                    .filter(id -> id != act.user() && hp[id] > 0)
                    .boxed()
                    .toList();
            assertThat(kind.skills()).contains(skill);
            assertThat(act.target() == 0).isEqualTo(skill.matches("bite|hex"));
            if (skill.equals("harden")
                    || (act.target() > 0
                            && (monster.personality() == Monster.Personality.EGOTISTIC || allies.isEmpty()))) {
                assertThat(act.target()).isEqualTo(act.user());
            }
            if (act.basis() == SkillUsed.Basis.RANDOM) {
                assertThat(monster.intelligence()).isNotEqualTo(Monster.Intelligence.BRIGHT);
            } else {
                checkThought(act, monster.personality(), kind, allies);
            }
        }

        private void checkThought(SkillUsed act, Monster.Personality personality, Species kind, List<Integer> allies) {
            boolean vengeful = personality == Monster.Personality.SHORT_TEMPERED && provoked.contains(act.user());
            if (kind.skills().contains("bite")
                    && (vengeful || (personality == CARELESS && kind.pattern() == Species.Pattern.DAMAGE_DEALER))) {
                assertThat(act.skill().name()).isEqualTo("bite");
            }
            if (personality == Monster.Personality.COWARD
                    && !allies.isEmpty()
                    && kind.skills().stream().anyMatch(skill -> !skill.matches("bite|hex"))) {
                assertThat(act.target()).isPositive();
            }
            List<Integer> wounded = allies.stream()
                    .filter(id -> hp[id] < kinds.get(id - 1).stats().hp() / 2.0)
                    .toList();
            if (personality == CARELESS
                    && kind.pattern() == Species.Pattern.HEALER
                    && kind.skills().contains("mend")
                    && !wounded.isEmpty()) {
                assertThat(act).matches(each -> each.skill().name().equals("mend") && wounded.contains(each.target()));
            }
        }
    }
}
