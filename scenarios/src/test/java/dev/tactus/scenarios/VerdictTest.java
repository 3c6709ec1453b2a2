package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A batch's answers where runs are missing or infinite. The expected figures are counted from {@code runs.csv}. */
class VerdictTest {
    /** A ball has 10 s to roll 20 m. In the arm "gamble", about half are too slow. */
    private static final String RACE = """
            version: 1
            rate: 10
            ticks: 100
            params: {lo: {type: number, default: 2.3}, hi: {type: number, default: 2.3}}
            plugins: [motion]
            prefabs: {ball: {velocity: {}}}
            spawns: {ball: {prefab: ball, at: [0, 0], vary: {velocity.x: [$lo, $hi]}}}
            metrics:
              time: {value: secondsUntil(any(position.x >= 20)), better: lower, meaning: Until the <ball> is in}
            experiment:
              seeds: 30
              arms: {steady: {}, gamble: {lo: 0.1, hi: 3.9}}
              pareto: [time]
              expect:
                worstCase: {metric: time, of: max, max: 10}
                faster: {metric: time, difference: true, of: high, max: 0}
            """;

    @TempDir
    Path folder;

    private Outcome batch(String scenario, String... sets) throws IOException {
        Path file = Files.writeString(folder.resolve("race.yaml"), scenario);
        Stream<Object> words =
                Stream.of("batch", file, "--out", folder.resolve("out"), "--junit", folder.resolve("j.xml"));
        Outcome outcome = Outcome.of(Stream.concat(words, Stream.of(sets).flatMap(set -> Stream.of("--set", set)))
                .toArray());
        assertThat(outcome.status()).as(outcome.err()).isLessThan(2);
        return outcome;
    }

    private JsonNode summary(String pointer) throws IOException {
        return new ObjectMapper()
                .readTree(folder.resolve("out/summary.json").toFile())
                .at(pointer);
    }

    private String report() throws IOException {
        return ReportPages.withoutCode(folder.resolve("out"));
    }

    /** The last metric of the runs of an arm that ended well and have one, in rising order. */
    private double[] valuesOf(String arm) throws IOException {
        return Files.readAllLines(folder.resolve("out/runs.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[1].equals(arm) && row[3].equals("ok") && !row[row.length - 1].isEmpty())
                .mapToDouble(row -> Double.parseDouble(row[row.length - 1]))
                .sorted()
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anArmInWhichHalfNeverArriveMeetsNothingAndIsNotOnTheFront(boolean byTickLimit) throws IOException {
        Outcome outcome =
                byTickLimit ? batch(RACE, "stop.in=any(position.x >= 20)", "metrics.time.value=seconds") : batch(RACE);
        int arrived = valuesOf("gamble").length;
        String coverage = arrived + " of 30 runs";
        assertThat(arrived).isBetween(8, 22);
        assertThat(outcome.status()).isOne();
        assertThat(outcome.out())
                .contains("Met: worstCase (steady)", "NOT MET: worstCase (gamble)", "NOT MET: faster (gamble)")
                .contains("happened in " + coverage, "p95 not within 100 ticks (10 s)")
                .doesNotContain("better", "p =");
        assertThat(summary("/pareto").findValuesAsText("arm")).containsExactly("steady");
        for (String figures : List.of("/arms/1/metrics/time", "/arms/1/differences/time", "/expectations/1")) {
            assertThat(summary(figures + "/n").asInt()).isEqualTo(arrived);
            assertThat(summary(figures + "/runs").asInt()).isEqualTo(30);
        }
        assertThat(report()).contains("<td>" + coverage, "\"note\":\"" + coverage, "Until the &#60;ball&#62; is in.");
        assertThat(folder.resolve("j.xml"))
                .content()
                .containsPattern("<failure message=\"max of time [^\"]*" + coverage);
    }

    @Test
    void aTimeHasTheShareThatHappenedAndOnlyTheQuantilesThatAreKnown() throws IOException {
        Outcome outcome = batch(
                RACE,
                "experiment.arms.gamble.hi=6",
                "experiment.expect={often: {metric: time, of: happened, min: 0.5}, always: {metric: time, of: happened, min: 1}}");
        double[] times = valuesOf("gamble");
        JsonNode time = summary("/arms/1/metrics/time/timeUntil");
        assertThat(time.get("share").asDouble()).isCloseTo(times.length / 30.0, within(1e-12));
        assertThat(time.get("p50").asDouble()).isCloseTo((times[14] + times[15]) / 2, within(1e-12));
        assertThat(time.get("p95").isNull()).isTrue();
        assertThat(outcome.out())
                .contains("\nMet: often (gamble)", "NOT MET: always (gamble)", "\nMet: always (steady)");
    }

    @Test
    void theFileCanSayWhatAMissingRunCountsAsAndAMergeKnowsItToo() throws IOException {
        Outcome outcome = batch(RACE, "experiment.missing.time=10");
        double[] times = valuesOf("gamble");
        int missing = 30 - times.length;
        assertThat(summary("/arms/1/metrics/time/mean").asDouble())
                .isCloseTo((DoubleStream.of(times).sum() + 10 * missing) / 30, within(1e-9));
        assertThat(outcome.out())
                .contains("\nMet: worstCase (gamble)", times.length + " of 30 runs, " + missing + " substituted");
        assertThat(Outcome.of("merge", folder.resolve("out"), "--out", folder.resolve("merged"))
                        .out())
                .isEqualTo(outcome.out());
    }

    @Test
    void aMissingRunCanCountAsInfinity() throws IOException {
        Outcome outcome = batch(
                RACE, "experiment.missing.time=infinity", "experiment.expect.early={metric: time, of: p5, max: 9}");
        assertThat(outcome.out())
                .contains("\nMet: early (gamble)", "NOT MET: worstCase (gamble): max of time is Infinity");
    }

    @Test
    void infinityIsAValue() throws IOException {
        Outcome outcome = batch(RACE, "metrics.time=3 / count(position.x >= 20)", "experiment.pareto={time: min}");
        assertThat(valuesOf("gamble")).hasSize(30).startsWith(3).endsWith(Double.POSITIVE_INFINITY);
        assertThat(outcome.out()).contains("NOT MET: worstCase (gamble): max of time is Infinity;");
        assertThat(summary("/arms/1/metrics/time/max").asText()).isEqualTo("Infinity");
        assertThat(summary("/pareto").findValuesAsText("arm")).containsExactly("steady");
        assertThat(report()).contains(" infinite\"").doesNotContain("NaN", "\"Infinity");
        assertThat(Outcome.of("run", folder.resolve("race.yaml"), "--json", "--set", "metrics.time=-1 / 0")
                        .result())
                .contains("\"time\":\"-Infinity\"", "\"seconds\":10,");
    }

    @Test
    void sweepsShowWhereRunsAreMissing() throws IOException {
        String sweep = RACE.replace("arms: {steady: {}, gamble: {lo: 0.1, hi: 3.9}}", "sweep: {lo: [2.3, 1.7]}");
        batch(sweep);
        assertThat(report()).contains("\"note\":\"" + valuesOf("lo=1.7").length + " of 30 runs");
        Files.move(folder.resolve("out"), folder.resolve("curve"));
        batch(sweep, "experiment.sweep.hi=[2.3]");
        assertThat(report())
                .contains("\"label\":\"hi=2.3\"", "\"note\":\"" + valuesOf("lo=1.7 hi=2.3").length + " of 30 runs");
    }

    @Test
    void aCountOfZeroIsNoRateAndAConditionThatNeverHoldsIs() throws IOException {
        batch(RACE, "metrics.strays=count(position.z > 1)", "metrics.strayed=any(position.z > 1)");
        assertThat(summary("/metrics/strays/kind").asText()).isEqualTo("count");
        assertThat(summary("/arms/0/metrics/strays/high").asDouble(-1)).isZero();
        assertThat(summary("/arms/0/metrics/strayed/high").asDouble()).isCloseTo(3.8415 / 33.8415, within(1e-4));
    }

    @Test
    void oneSeedGivesNoNaN() throws IOException {
        Outcome outcome = batch(RACE, "experiment.seeds=1", "experiment.expect.even={metric: time, of: sd, max: 1}");
        assertThat(outcome.out()).contains("NOT MET: even (steady): sd of time has no value");
        assertThat(outcome.out() + report() + summary("") + Files.readString(folder.resolve("j.xml")))
                .doesNotContain("NaN");
    }

    /** Student's t for 29 degrees of freedom is 2.045 at 95% and 2.756 at 99%. */
    @Test
    void fiveComparisonsEachGetANinetyNinePercentInterval() throws IOException {
        Outcome outcome = batch(RACE.replace("arms: {steady: {}, gamble: {lo: 0.1, hi: 3.9}}", "sweep: {hi: [3..8]}"));
        assertThat(outcome.out()).contains("hold together at 95%", "Holm", "p < 0.001, better");
        assertThat(report()).contains("hold together at 95%");
        JsonNode paired = summary("/arms/1/differences/time");
        double error = paired.get("sd").asDouble() / Math.sqrt(30);
        assertThat((paired.get("high").asDouble() - paired.get("mean").asDouble()) / error)
                .isCloseTo(2.756, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        metrics.time.kind=cuont       | did you mean "count"?
        metrics.time.better=neither   | does not say which way is better
        metrics.time={unit: s}        | a metric needs a "value"
        experiment.missing.tmie=10    | did you mean "time"?
        experiment.missing.time=never | expected a finite number
        """)
    void aMistakeIsRefused(String set, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("race.yaml"), RACE);
        Outcome.of("batch", file, "--out", folder.resolve("out"), "--set", set).assertBadInput(message);
    }

    @Test
    void runsThatStopSoonerThanOthersGiveNoOneLimit() throws IOException {
        Outcome outcome = batch(RACE, "stop.slow=any(velocity.x < 2)", "stop.in=any(position.x >= 20)");
        assertThat(outcome.out()).contains("p95 not within its run");
    }
}
