package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.input.BadInputException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    /** At 1 Hz: a runner goes from x 0.5 to 6.5 in three ticks, a stroller in six, and two stones lie still. */
    private static final String SCENARIO = """
            version: 1
            rate: 1
            ticks: 8
            params:
              goal: {type: number, default: 6.5}
              who: {type: text, default: runner}
              strict: {type: bool, default: true}
            map: {rows: ["........"]}
            plugins: [navigation]
            prefabs:
              runner: {walker: {speed: 2}, goal: {x: $goal, z: 0.5}}
              stroller: {extends: runner, walker: {speed: 1}}
              stone: {}
            spawns:
              a: {prefab: runner, at: [0.5, 0.5]}
              b: {prefab: stroller, at: [0.5, 0.5]}
              c: {prefab: stone, count: 2, at: [0.1, 0.5]}
            """;

    @TempDir
    Path folder;

    private Path file(String more) throws IOException {
        return Files.writeString(folder.resolve("race.yaml"), SCENARIO + more);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        1 + 2 * 3 - 8 / 4 / 2                                       | 6
        -(1 + 2) * -2 + 7 % 4                                       | 9
        not 1 > 2 and false or 2 <= 2                               | 1
        not (true or false)                                         | 0
        if($strict, sqrt(16) + abs(-1), 0) + floor(1.9)             | 6
        lesser(1, 2) + greater(10, 20)                              | 21
        tick + seconds + $goal                                      | 14.5
        arrivals                                                    | 1
        count()                                                     | 4
        count(walker)                                               | 2
        count(not walker)                                           | 2
        count(prefab == $who)                                       | 1
        count(route.status == "walking")                            | 1
        count(tactus.position.x == 0.1)                             | 2
        sum(position.x, walker)                                     | 11
        mean(position.x, prefab != 'stone')                         | 5.5
        mean(route.status == "arrived")                             | 0.5
        min(position.x * walker.speed) + max(position.x)            | 11
        max(position.x, false)                                      | NaN
        any(position.x > 6) and all(position.x > 4, walker)         | 1
        all(position.x > 4) or any(false)                           | 0
        count(arrived) | 0
            min(position.x) <= 0.1 and lowest(min(abs(-position.x))) == 0.1 | 1
            if(tick > 9, false, true) and true | 1
            total(count(arrived)) + total(sum(arrived.walker))          | 2
        first(any(arrived))                                         | 3
        secondsUntil(any(arrived)) * 10 + secondsWhile(tick > 2)    | 32
        first(tick > 99)                                            | NaN
        average(max(position.x, prefab == "stroller"))              | 3
        average(mean(position.x, route.status == "arrived"))        | 6.5
        highest(total(1)) * 10 + lowest(sum(position.x, walker))    | 44
        """)
    void afterFourTicksItHasTheValueWorkedOutByHand(String expression, double expected) throws IOException {
        Scenario race = Scenario.fromFile(file("metrics:\n  m: >\n    " + expression + "\n  twice: 2 * m\n"))
                .load();
        World world = race.newWorld();
        race.runFor(world, 4);
        assertThat(Double.valueOf(world.metric("m"))).isEqualTo(Double.valueOf(expected));
        assertThat(Double.valueOf(world.metric("twice"))).isEqualTo(Double.valueOf(2 * expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        arrivls > 1                    | 1  | unknown name "arrivls"; did you mean "arrivals"?
        tick = 3                       | 6  | unexpected "="; write == to compare
        tick > 1 && tick < 3           | 10 | unexpected "&"; write "and"
        tick + 1                       | 1  | expected a condition, found a number
        1 < tick < 3                   | 10 | comparisons do not chain
        (tick > 1                      | 10 | expected ")", found the end
        tick > 1 2                     | 10 | expected an operator or the end, found "2"
        tick > $gaol                   | 8  | unknown param "gaol"; did you mean "goal"?
        position.x > 1                 | 1  | position.x differs for each entity or event
        any(position.q > 1)            | 5  | unknown field "q"
        anny(walker)                   | 1  | unknown function "anny"; did you mean "any"?
        any(route.status == "wlaking") | 18 | expected one of idle, pending, walking
        any(route.status > 1)          | 18 | expected a number, found a name
        any(prefab == "runer")         | 12 | unknown prefab "runer"; did you mean "runner"?
        any(arrived and walker)        | 17 | one any(...) goes over entities, or over the events of one type
        any(count(walker) > 1)         | 5  | count(...) cannot be used for each entity
        any(trip.queued)               | 5  | unknown name "trip"
        all()                          | 1  | all takes 1 or 2 values, not 0
        """)
    void aMistakeGivesItsColumn(String expression, int column, String message) throws IOException {
        Outcome.of("check", file("stop:\n  s: " + expression + "\n"))
                .assertBadInput("race.yaml:19:" + (column + 5) + ": " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        count(team.name == "rde")       | gives team.name the value "rde"; did you mean "red"?
        count("runner" != team.name)    | gives team.name the value "runner"
        count(agentClass.name == "gaint") | gives agentClass.name the value "gaint"
        $mode == "fsat"                 | unknown value "fsat"; did you mean "fast"?
        """)
    void aNameThatNothingCanHaveIsRefused(String expression, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("teams.yaml"), """
                version: 1
                params: {mode: {type: text, default: slow, choices: [slow, fast]}}
                map: {rows: ["."]}
                plugins: [navigation, perception]
                prefabs: {runner: {team: {name: red}}}
                metrics:
                  fine: count(team.name == "red" or team.name == "") + ($mode == "fast")
                  wrong: >
                """ + "    " + expression);
        Outcome outcome = Outcome.of("check", file);
        outcome.assertBadInput(message);
        assertThat(outcome.err()).doesNotContain("teams.yaml:7");
    }

    @Test
    void timesInSecondsDoNotDependOnTheRate() throws IOException {
        Path file = file(
                "metrics: {there: secondsUntil(any(position.x > 4.49)), away: secondsWhile(all(position.x < 2.51))}");
        for (int rate : new int[] {10, 60}) {
            Scenario race = Scenario.fromFile(file).set("rate", "" + rate).load();
            World world = race.newWorld();
            race.runFor(world, 3L * rate);
            assertThat(world.metric("there")).isCloseTo(2, within(0.11));
            assertThat(world.metric("away")).isCloseTo(1, within(0.11));
        }
    }

    @Test
    void expressionsBeyondTheLimitsAreRefused() throws IOException {
        String doubling = IntStream.range(1, 60)
                .mapToObj(i -> "  m" + i + ": m" + (i - 1) + " + m" + (i - 1) + "\n")
                .collect(Collectors.joining());
        Outcome.of("check", file("metrics:\n  m0: 1\n" + doubling)).assertBadInput("more than 2000 parts");
        Outcome.of("check", file("metrics:\n  m: " + "(".repeat(500) + "\n")).assertBadInput("more than 32 deep");
        Outcome.of("check", file("metrics:\n  m: " + "1+".repeat(1000) + "1\n"))
                .assertBadInput("at most 2000 characters");
        Outcome.of("check", file("metrics:\n  arrivals: 1\n")).assertBadInput("choose another name");
    }

    @Test
    @Tag("full")
    void anySequenceOfWordsCompilesAndRunsOrGetsAMessage() throws IOException {
        String all =
                "( ) ) , + - == < and not 1 'idle' $who tick prefab walker route.status position.x arrived corner.x";
        List<String> words = List.of((all + " count( min( all( total( if( . walker.").split(" "));
        Path file = file("");
        SplittableRandom random = new SplittableRandom(1);
        int compiled = 0;
        for (int trial = 0; trial < 1500; trial++) {
            String text = random.ints(1 + random.nextInt(5), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" "));
            try {
                Scenario race = Scenario.fromFile(file)
                        .set("metrics.m", "\"" + (trial % 2 == 0 ? text : "sum(" + text + ")") + "\"")
                        .load();
                World world = race.newWorld();
                race.runFor(world, 3);
                assertThat(world.metrics()).containsKey("m");
                compiled++;
            } catch (BadInputException bad) {
                assertThat(bad.getMessage())
                        .containsAnyOf("--set metrics.m=", "race.yaml:6:"); // There is the text param.
            }
        }
        assertThat(compiled).isBetween(20, 1000);
    }

    @Test
    void aStopConditionEndsTheRunUnlessTicksAreGivenAndOneThatNeverHoldsFailsIt() throws IOException {
        Path file = file("stop:\n  home: arrivals >= 2\n");
        assertThat(Outcome.of("run", file).result()).contains("6 ticks", "stopped by \"home\"");
        assertThat(Outcome.of("run", file, "--ticks", 20, "--json").result()).contains("\"ticks\":20");
        Outcome late = Outcome.of("run", file, "--set", "ticks=5", "--json");
        assertThat(late.status()).isEqualTo(1);
        assertThat(late.out() + late.err()).contains("\"ticks\":5", "no stop condition held by tick 5");
    }

    @Test
    void anInvariantIsCheckedAtEveryTickAndNamesTheEntity() throws IOException {
        Outcome outcome = Outcome.of("run", file("invariants:\n  skips: all(position.x != 3.5)\n"), "--ticks", 8);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .contains("invariant \"skips\" is false at tick 3 (3 s) for entity 2: all(position.x != 3.5)");
    }

    @Test
    void runningResultsSurviveASnapshotOfTheSameScenarioOnly() throws IOException {
        Path file = file("metrics:\n  way: total(sum(position.x, walker))\n");
        Path half = folder.resolve("half.snapshot");
        Outcome.of("run", file, "--ticks", 3, "--save", half).result();
        assertThat(Outcome.of("run", file, "--restore", half).result())
                .isEqualTo(Outcome.of("run", file).result());
        Outcome.of("run", file, "--restore", half, "--set", "metrics.way=total(1)")
                .assertBadInput("tactus.functions-over-time", "--accept-changes");
    }

    @Test
    void functionsOverTimeCanBeReorderedAndAnAcceptedNewOneCountsFromTheRestore() throws IOException {
        Path half = folder.resolve("half.snapshot");
        Outcome.of("run", file("metrics: {a: total(2), b: average(tick)}"), "--ticks", 3, "--save", half)
                .result();
        assertThat(Outcome.of("run", file("metrics: {b: average(tick), a: total(2)}"), "--restore", half, "--json")
                        .result())
                .contains("\"b\":4.5,\"a\":16");
        Path more = file("metrics: {c: total(1), a: total(2)}");
        assertThat(Outcome.of("run", more, "--restore", half, "--accept-changes", "--json")
                        .result())
                .contains("\"c\":5,\"a\":16");
    }

    @Test
    void checkingConditionsAllocatesNothingPerTick() throws IOException {
        Scenario race = Scenario.fromFile(file("""
                metrics: {share: 'average(mean(route.status == "walking"))'}
                invariants:
                  one: all(position.x > 0) and max(position.x) < 9 and count(prefab == "stone") == 2
                  two: arrivals >= count(arrived) and not share > 1
                """)).load();
        World world = race.newWorld();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 5; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            Ending ending = race.runFor(world, 1000);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(ending.status()).isEqualTo(Ending.Status.OK);
        }
        assertThat(least)
                .as("the call's own few objects, and under a byte a tick")
                .isLessThan(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"not all(walker) and false", "(all(walker) or true) and false", "all(walker) + 0 > 1"})
    void noEntityIsBlamedForAPartThatDidNotBreakTheInvariant(String invariant) throws IOException {
        assertThat(Outcome.of("run", file("invariants:\n  i: " + invariant)).err())
                .contains("is false at tick 0 (0 s): ");
    }
}
