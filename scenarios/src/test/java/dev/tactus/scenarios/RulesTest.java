package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.DoubleField;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return RuleFiles.file(folder, text);
    }

    private World after(int ticks, String text) throws IOException {
        return RuleFiles.after(folder, ticks, text);
    }

    @Test
    void attackersAddUpAndOneWolfGetsTheSheep() throws IOException {
        World world = after(1, """
                plugins: [rules]
                components: {health: {points: 100}, wolf: {fed: false}, sheep: {}}
                prefabs: {wolf: {wolf: {}}, sheep: {sheep: {}}, ox: {health: {}}}
                spawns:
                  wolves: {prefab: wolf, count: 3, at: [1, 1]}
                  sheep: {prefab: sheep, at: [2, 1]}
                  ox: {prefab: ox, at: [1, 2]}
                rules:
                  bite: {each: wolf, steps: let ox = nearest(near(2) and health); ox.health.points -= 7}
                  eat: {each: wolf, order: random, steps: [let meal = pick(near(2) and sheep), if meal then despawn meal; wolf.fed = true]}
                metrics: {points: sum(health.points), fed: count(wolf.fed), left: count(sheep)}
                """);
        assertThat(world.metrics())
                .containsEntry("points", 79.0)
                .containsEntry("fed", 1.0)
                .containsEntry("left", 0.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules, ik", "ik, rules"})
    void aRuleHearsAPluginWhereverThatIsListed(String plugins) throws IOException {
        World world = after(5, """
                plugins: [%s]
                variables: {feet: 0}
                prefabs: {man: {rigged: {rig: biped}}}
                spawns: {man: {prefab: man}}
                rules: {tally: {on: footPlanted, steps: feet += 1}}
                """.formatted(plugins));
        assertThat(world.metric("feet")).isEqualTo(2);
    }

    @Test
    void aMissingMapIsNotTakenForAnUnknownEvent() {
        assertThatThrownBy(() -> after(0, "plugins: [rules, navigation]\nrules: {cheer: {on: arrived, steps: stop}}\n"))
                .hasMessageContaining("need a map")
                .hasMessageNotContaining("unknown");
    }

    @Test
    void moversNeverShareACell() throws IOException {
        World world = after(5, """
                plugins: [rules]
                space: {width: 6, depth: 5}
                variables: {shared: 0}
                components: {agent: {}}
                prefabs: {agent: {agent: {}, position: {}}}
                spawns: {agents: {prefab: agent, count: 29}}
                rules:
                  move: {each: agent, order: random, steps: cell = emptyCell()}
                  look: {each: agent, steps: shared += count(near(0.5))}
                """);
        assertThat(world.metric("shared")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"true, 3", "true, 11", "true, 40", "false, 0.7", "false, 6"})
    void neighboursAreThoseThatBruteForceFinds(boolean torus, double radius) throws IOException {
        Scenario scenario =
                Scenario.fromFile(file("""
                plugins: [rules]
                space: {width: 30, depth: 20, torus: %s}
                components: {dot: {seen: 0, pull: 0}}
                prefabs: {dot: {dot: {}}}
                spawns: {dots: {prefab: dot, count: 150, at: {from: [0, 0], to: [30, 20]}}}
                rules:
                  look: {each: dot, steps: ["dot.seen = count(near(%s))", "dot.pull = sum(dx, near(%<s))"]}
                """.formatted(torus, radius))).load();
        World world = scenario.newWorld();
        world.step();
        Component<?> dot = (Component<?>) world.types().stream()
                .filter(type -> type.name().equals("model.dot"))
                .findAny()
                .orElseThrow();
        long[] dots = IntStream.range(0, 150)
                .mapToLong(i -> scenario.entity("dots[" + i + "]"))
                .toArray();
        for (long self : dots) {
            int seen = 0;
            double pull = 0;
            for (long other : dots) {
                double x = (double) world.get(other, Position.X) - world.get(self, Position.X);
                double z = (double) world.get(other, Position.Z) - world.get(self, Position.Z);
                x = torus ? Math.IEEEremainder(x, 30) : x;
                if (other == self || Math.hypot(x, torus ? Math.IEEEremainder(z, 20) : z) > radius) continue;
                seen++;
                pull += x;
            }
            assertThat(world.get(self, (DoubleField) dot.field("seen"))).isEqualTo(seen);
            assertThat(world.get(self, (DoubleField) dot.field("pull"))).isBetween(pull - 1e-9, pull + 1e-9);
        }
    }

    @Test
    void anEventIsHeardOnceAndLeadsToItsEntity() throws IOException {
        World world = after(100, """
                plugins: [rules]
                variables: {heard: 0}
                components: {bell: {pitch: 1}}
                events: {rang: {by: none}}
                prefabs: {low: {bell: {}}, high: {bell: {pitch: 10}}}
                spawns: {low: {prefab: low, count: 2}, high: {prefab: high}}
                rules:
                  ring: {every: 1, each: bell, steps: emit rang with by = self}
                  hear: {on: rang, steps: heard += rang.by.bell.pitch}
                metrics:
                  lows: total(count(rang.by.prefab == "low"))
                  pitches: total(sum(rang.by.bell.pitch))
                """);
        assertThat(world.metrics())
                .containsEntry("heard", 36.0)
                .containsEntry("lows", 6.0)
                .containsEntry("pitches", 36.0);
    }

    @Test
    void componentsAreAddedSwitchedAndRemoved() throws IOException {
        World world = after(8, """
                plugins: [rules]
                components: {log: {}, fire: {heat: 0}}
                prefabs: {log: {log: {}}}
                spawns: {logs: {prefab: log, count: 2}}
                rules:
                  tend:
                    each: log
                    steps:
                      - if tick == 1 then add fire with heat = 5
                      - if tick == 3 then switch fire off
                      - if tick == 4 then switch fire on
                      - if tick == 6 then remove fire
                metrics: {heat: total(sum(fire.heat))}
                """);
        assertThat(world.metric("heat"))
                .as("two logs, after the ticks 1, 2, 4 and 5")
                .isEqualTo(40);
    }

    @Test
    void aMachineFollowsTimesConditionsAndEvents() throws IOException {
        World world = after(100, """
                plugins: [rules]
                variables: {power: 0, entries: 0, ticksGreen: 0}
                events: {press: {hard: false}}
                prefabs: {light: {light: {}}}
                spawns: {light: {prefab: light}}
                rules:
                  script:
                    steps:
                      - if tick == 10 or tick == 40 or tick == 50 then emit press with hard = tick != 40
                      - power = tick >= 70
                machines:
                  light:
                    red: {to: [{state: green, after: 1}]}
                    green: {enter: entries += 1, steps: ticksGreen += 1, to: [{state: amber, on: press, when: press.hard}]}
                    amber: {to: [{state: dark, when: power > 0}, {state: red, when: power > 0}]}
                    dark: {}
                metrics:
                  greenAt: first(any(light.state == "green"))
                  darkAt: first(any(light.state == "dark"))
                """);
        assertThat(world.metrics())
                .containsEntry("greenAt", 31.0)
                .containsEntry("entries", 1.0)
                .containsEntry("darkAt", 71.0);
        assertThat(world.metric("ticksGreen"))
                .as("until the tick after the hard press")
                .isEqualTo(21);
    }

    @Test
    void aMindFleesOnlyWhileItIsHurt() throws IOException {
        World world = after(120, """
                map: {rows: ["....................", "....................", "...................."]}
                plugins: [rules, decisions]
                decisions: {import: "library:decisions.json", presets: {hunting: {flee: 10, approach: 10, search: 0}}}
                components: {health: {points: 100}}
                prefabs:
                  orc: {health: {}, walker: {}, team: {name: orcs}, notices: [men], sight: {range: 30, loseRange: 30, fieldOfView: 360}, mind: {personality: hostile}, relation: [{team: men, name: enemy}]}
                  man: {team: {name: men}}
                spawns: {orc: {prefab: orc, at: [10, 1.5]}, man: {prefab: man, at: [1, 1.5]}}
                rules:
                  wound: {each: health, steps: if tick == 59 then health.points = 10}
                weights:
                  flee: health.points < 30
                  approach: health.points >= 30
                metrics:
                  fledAt: first(any(activity.action == "flee"))
                  lastApproach: highest(tick * any(activity.action == "approach"))
                """);
        assertThat(world.metrics()).containsEntry("lastApproach", 60.0).containsEntry("fledAt", 61.0);
    }

    @Test
    void rulesAndMetricsKnowZonesByName() throws IOException {
        World world = after(1, """
                map: {rows: ["..........", "..........", "..........", ".........."]}
                plugins: [rules, navigation]
                zones:
                  wedge: {polygon: [[0, 0], [4, 0], [0, 4]]}
                  pond: {at: [8, 2], radius: 1}
                variables: {wet: 0}
                components: {dot: {}}
                prefabs: {dot: {dot: {}}}
                spawns: {a: {prefab: dot, at: [1, 1]}, b: {prefab: dot, at: [3, 3]}, c: {prefab: dot, count: 2, at: [8.5, 2.5]}, d: {prefab: dot, at: [8.9, 2.9]}}
                rules:
                  count: {steps: wet = count(dot and inside("pond"))}
                metrics: {wedged: count(dot and inside("wedge"))}
                """);
        assertThat(world.metrics()).containsEntry("wet", 2.0).containsEntry("wedged", 1.0);
    }

    @Test
    void whyNamesTheRuleThatChangedAField() throws IOException {
        Path model = file("""
                ticks: 3
                plugins: [rules]
                components: {health: {points: 10, hurt: false}}
                prefabs: {orc: {health: {}}}
                spawns: {orc: {prefab: orc}}
                rules: {poison: {each: health, steps: health.points -= 3; health.hurt = health.points < 5}}
                """);
        Path recording = folder.resolve("run.rec");
        Outcome.of("run", model, "--record", recording).result();
        assertThat(Outcome.of("replay", recording, "--why", "orc").result())
                .contains("has health.points set to 4 by the rule poison")
                .containsOnlyOnce("has health.hurt set to true by the rule poison");
    }

    @Test
    void aDeclaredEventCanBeAnInput() throws IOException {
        World world = after(3, """
                plugins: [rules]
                events: {gift: {coins: 1}}
                variables: {gold: 0}
                inputs: [{tick: 1, gift: {coins: 4}}]
                rules: {take: {on: gift, steps: gold += gift.coins}}
                """);
        assertThat(world.metric("gold")).isEqualTo(4);
    }

    @Test
    void aReferenceOutlastsItsEntitysBeingDisabled() throws IOException {
        Scenario scenario = Scenario.fromFile(file("""
                plugins: [rules]
                components: {dog: {owner: none}, man: {}}
                prefabs: {dog: {dog: {}}, man: {man: {}}}
                spawns: {dog: {prefab: dog}, man: {prefab: man}}
                rules: {adopt: {each: dog, steps: if tick == 0 then dog.owner = pick(man)}}
                metrics: {owner: sum(dog.owner)}
                """)).load();
        World world = scenario.newWorld();
        world.step();
        world.add(scenario.entity("man"), Disabled.TYPE);
        world.step();
        assertThat(world.metric("owner")).isEqualTo((double) scenario.entity("man"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            machines: {boss: {}}                                  | needs a state
            machines: {orc: {calm: {}}}                           | declared twice
            machines: {boss: {calm: {to: [{state: clam}]}}}       | unknown state
            variables: {tick: 1}                                  | built-in word
            weights: {flee: 1}                                    | under plugins
            """)
    void aWrongDeclarationIsRefused(String line, String cause) throws IOException {
        Outcome.of("check", file("plugins: [rules]\ncomponents: {orc: {}}\n" + line))
                .assertBadInput("model.yaml:4:", cause);
    }

    @Test
    void aRuleThatAsksForAComponentAlsoRunsWithoutIt() throws IOException {
        World world = after(2, """
                plugins: [rules]
                components: {health: {points: 10}, shield: {points: 5}}
                prefabs: {peasant: {health: {}}, knight: {health: {}, shield: {}}}
                spawns: {peasant: {prefab: peasant}, knight: {prefab: knight}}
                rules: {hail: {each: health, steps: if shield then shield.points -= 1 else health.points -= 1}}
                metrics: {healthLeft: sum(health.points), shieldLeft: sum(shield.points)}
                """);
        assertThat(world.metrics()).containsEntry("healthLeft", 18.0).containsEntry("shieldLeft", 3.0);
    }

    @Test
    void spawningWithoutEndMeetsTheLimit() {
        assertThatThrownBy(() -> after(30, """
                plugins: {rules: {maxEntities: 500}}
                components: {germ: {}}
                prefabs: {germ: {germ: {}}}
                spawns: {first: {prefab: germ}}
                rules: {split: {each: germ, steps: spawn germ}}
                """))
                .hasMessageContaining("rules.split")
                .hasMessageContaining("more than 500 entities");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            helth.points = 1                  | :8:9:  | did you mean "health"
            health.points = health.pionts     | :8:25: | did you mean "points"
            health.points = sqr(2)            | :8:25: | did you mean "sqrt"
            if health.points = 1 then despawn | :8:26: | write == to compare
            if health.points then despawn     | :8:12: | expected a condition, found a number
            spawn ork                         | :8:15: | did you mean "orc"
            cell = 1                          | :8:9:  | cells need a space
            go to 1, 2                        | :8:9:  | add "navigation"
            tick = 3                          | :8:9:  | cannot be set
            points += 1                       | :8:9:  | write health.points
            health.points = min(tick, 3)      | :8:25: | write lesser(a, b)
            despawn nearest(health)           | :8:17: | nearest looks among neighbours
            else despawn                      | :8:9:  | one item of the list
            """)
    void aMistakeHasItsPlaceAndAFix(String step, String place, String hint) throws IOException {
        Outcome.of("check", file("""
                plugins: [rules]
                components: {health: {points: 1}}
                prefabs: {orc: {health: {}}}
                rules:
                  wrong:
                    steps:
                      - %s
                    each: health
                """.formatted(step))).assertBadInput(place, hint);
    }
}
