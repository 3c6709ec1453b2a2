package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What rules and machines see, and when. */
class RuleOrderTest {
    @TempDir
    Path folder;

    private World after(int ticks, String text) throws IOException {
        return RuleFiles.after(folder, ticks, "plugins: [rules]\n" + text);
    }

    @Test
    void aReferenceToTheDespawnedEndsWithTheTurn() throws IOException {
        assertThat(after(1, """
                variables: {eaten: 0, held: 0}
                components: {sheep: {energy: 10}, wolf: {prey: none}}
                prefabs: {sheep: {sheep: {}}, wolf: {wolf: {prey: sheep}}}
                spawns: {sheep: {prefab: sheep}, wolves: {prefab: wolf, count: 2}}
                rules:
                  eat: {each: wolf, steps: if wolf.prey.sheep.energy > 0 then despawn wolf.prey; eaten += wolf.prey.sheep.energy}
                  look: {each: wolf, steps: held += wolf.prey != none}
                """).metrics()).containsEntry("eaten", 10.0).containsEntry("held", 0.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{state: right, on: hit}, {state: wrong, on: noise}",
                "{state: right, on: noise, when: noise.n == 2}, {state: wrong, on: noise}",
                "{state: right, when: tick == 1}, {state: wrong, on: hit}",
                "{state: wrong, on: hit, after: 1}, {state: right, on: noise}"
            })
    void theFirstWayThatHoldsIsTaken(String ways) throws IOException {
        assertThat(after(3, """
                events: {noise: {n: 0}, hit: {}}
                prefabs: {guard: {guard: {state: alert}}}
                spawns: {guard: {prefab: guard}}
                rules: {all: {on: start, steps: [emit noise with n = 1, emit hit, emit noise with n = 2]}}
                machines:
                  guard: {asleep: {to: [{state: alert, on: noise}]}, alert: {to: [%s]}, right: {}, wrong: {}}
                metrics: {right: count(guard.state == "right")}
                """.formatted(ways)).metric("right")).isEqualTo(1);
    }

    @Test
    void aMachineAndAnOrRunWithoutAComponentThatTheyName() throws IOException {
        assertThat(after(20, """
                variables: {seen: 0}
                components: {shield: {points: 0}, coat: {points: 0}}
                prefabs: {boss: {boss: {}}}
                spawns: {boss: {prefab: boss}}
                rules: {look: {each: coat.points > 0 or shield.points > 0, steps: seen = 1}}
                machines:
                  boss: {calm: {to: [{state: shielded, after: 0.2}]}, shielded: {enter: add shield, steps: shield.points = 3}}
                metrics: {points: sum(shield.points)}
                """).metrics()).containsEntry("points", 3.0).containsEntry("seen", 1.0);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 200", "0.25, 40", "0.1, 100", "0.7, 14", "0.001, 300"})
    void aTimedRuleDoesNotDrift(String every, double runs) throws IOException {
        assertThat(after(300, "variables: {runs: 0}\nrules: {count: {every: " + every + ", steps: runs += 1}}")
                        .metric("runs"))
                .isEqualTo(runs);
    }

    /** A glider comes back to its cells after 4 ticks for each cell of a side. */
    @Test
    void lifeRunsOnLayersAndCellsSpawnInPlace() throws IOException {
        assertThat(after(33, """
                space: {width: 8, depth: 8, torus: true}
                layers: {alive: 0, near: 0}
                prefabs: {mark: {position: {}}}
                rules:
                  sow: {on: start, each: cell, steps: alive = cell == 1 or cell == 10 or (cell >= 16 and cell <= 18)}
                  mark: {each: cell, steps: if tick == 32 and alive == 1 then spawn mark}
                  look:
                    each: cell
                    steps:
                      - near = beside(alive, -1, -1) + beside(alive, 0, -1) + beside(alive, 1, -1) + beside(alive, -1, 0)
                      - near += beside(alive, 1, 0) + beside(alive, -1, 1) + beside(alive, 0, 1) + beside(alive, 1, 1)
                  live: {each: cell, steps: alive = near == 3 or (near == 2 and alive == 1)}
                metrics: {marks: count(), cells: sum(8 * floor(position.z) + floor(position.x))}
                """).metrics())
                .containsEntry("marks", 5.0)
                .containsEntry("cells", 1.0 + 10 + 16 + 17 + 18);
    }

    @Test
    void placesStayOnTheTorusAndKeepAValue() throws IOException {
        assertThat(after(1, """
                space: {width: 10, depth: 10, torus: true}
                prefabs: {dot: {position: {}}}
                spawns: {dot: {prefab: dot, at: [1, 1]}}
                rules: {split: {each: position, steps: [spawn dot with position.x = 25, position.x = 0 / 0]}}
                metrics: {x: sum(position.x), curves: exp(log(1)) + 1 + sin(0) + cos(0)}
                """).metrics()).containsEntry("x", 6.0).containsEntry("curves", 3.0);
    }

    @Test
    void emittingWithoutEndMeetsTheLimit() {
        assertThatThrownBy(() -> RuleFiles.after(folder, 20, """
                plugins: {rules: {maxEntities: 500}}
                events: {echo: {}}
                rules: {call: {on: start, steps: emit echo}, answer: {on: echo, steps: emit echo; emit echo}}
                """))
                .hasMessageContaining("rules.answer")
                .hasMessageContaining("more than 500 events");
    }

    @Test
    void aSaveGoesOnInAFileWithOneMoreStateButNotInAnotherSpace() throws IOException {
        String model = """
                space: {%s}
                layers: {grass: 0}
                variables: {entries: 0}
                prefabs: {boss: {boss: {}}}
                spawns: {boss: {prefab: boss}}
                machines: {boss: {calm: {to: [{state: angry}]}, %s angry: {enter: entries += 1}}}
                """;
        Snapshot saved = new Snapshot();
        after(4, model.formatted("width: 10, depth: 10", "")).save(saved);
        World later = after(0, model.formatted("width: 10, depth: 10", "wary: {},"));
        later.restore(saved);
        later.step();
        assertThat(later.metric("entries")).isEqualTo(1);
        World wider = after(0, model.formatted("width: 20, depth: 5", ""));
        assertThatThrownBy(() -> wider.restore(saved)).hasMessageContaining("another size");
    }

    @Test
    void anEntityWithoutAPositionSpawnsWhereThePrefabSays() throws IOException {
        World world = after(1, """
        components: {nest: {}, egg: {}}
        prefabs: {idea: {nest: {}}, bird: {nest: {}, position: {}}, egg: {egg: {}, position: {x: 100}}}
        spawns: {idea: {prefab: idea}, bird: {prefab: bird, at: [3, 0, 4]}}
        rules: {lay: {each: nest, steps: spawn egg}}
        metrics: {places: "sum(position.x, egg)"}
        """);
        assertThat(world.metrics()).containsEntry("places", 103.0);
    }
}
