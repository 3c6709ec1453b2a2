package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

@Timeout(120)
class BatchTest {
    /** A ball starts at a random x from 0 to 1, and rolls for one second. */
    private static final String SCENARIO = """
            version: 1
            rate: 1
            ticks: 1
            params: {speed: {type: number, default: 1}}
            plugins: [motion]
            prefabs: {ball: {velocity: {x: $speed}}}
            spawns: {ball: {prefab: ball, at: {from: [0, 0], to: [1, 0]}}}
            metrics: {x: sum(position.x), effort: $speed * $speed}
            experiment:
              seeds: 12
              arms: {slow: {speed: 1}, '=fast, "é"': {speed: 3}, back: {speed: -3}}
              pareto: {x: max, effort: min}
              expect:
                gains: {metric: x, arm: '=fast, "é"', difference: true, of: low, min: 1.9}
            """;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeScenario() throws IOException {
        file = Files.writeString(folder.resolve("my ball.yaml"), SCENARIO);
    }

    private Outcome batch(String out, Object... more) {
        return Outcome.of(Stream.concat(Stream.of("batch", file, "--out", folder.resolve(out)), Stream.of(more))
                .toArray());
    }

    private String runs(String out) throws IOException {
        return Files.readString(folder.resolve(out).resolve("runs.csv"));
    }

    @Test
    void armsShareSeedsSoTheirDifferenceIsSharpAndEachRowIsARun() throws IOException {
        assertThat(batch("a").result()).contains("36 runs, 0 failed", "Met: gains");
        JsonNode summary =
                new ObjectMapper().readTree(folder.resolve("a/summary.json").toFile());
        assertThat(summary.at("/arms/1/metrics/x/sd").asDouble()).isGreaterThan(0.1);
        assertThat(summary.at("/arms/1/differences/x/low").asDouble()).isCloseTo(2, within(1e-6));
        assertThat(summary.get("pareto").findValuesAsText("arm")).containsExactly("slow", "=fast, \"é\"");
        String hash = new ObjectMapper()
                .readTree(Outcome.of("run", file, "--json", "--seed", 5, "--set", "speed=3")
                        .result())
                .get("hash")
                .asText();
        assertThat(runs("a"))
                .startsWith("scenario,arm,seed,status,cause,hash,x,effort\n")
                .contains("my ball,\"'=fast, \"\"é\"\"\",5,ok,," + hash + ",3.");
    }

    @Test
    void theRowsAreTheSameForAnyJobsAndAfterAMerge() throws IOException {
        batch("one", "--jobs", 1).result();
        batch("five", "--jobs", 5).result();
        List<Path> shards = Stream.of("3", "1", "2").map(folder::resolve).toList();
        for (Path shard : shards) {
            batch(shard.getFileName().toString(), "--shard", shard.getFileName() + "/3")
                    .result();
        }
        Path whole = folder.resolve("whole");
        Outcome.of("merge", shards.get(0), shards.get(1), "--out", whole).assertBadInput("12 runs are missing");
        Outcome.of("merge", shards.get(0), folder.resolve("one"), "--out", whole)
                .assertBadInput("give each shard once");
        batch("other", "--shard", "2/3", "--seed", 9).result();
        Outcome.of("merge", shards.get(0), shards.get(1), folder.resolve("other"), "--out", whole)
                .assertBadInput("another experiment");
        Outcome.of("merge", shards.get(0), shards.get(1), shards.get(2), "--out", whole)
                .result();
        assertThat(runs("one")).isEqualTo(runs("five")).isEqualTo(runs("whole"));
        assertThat(whole.resolve("summary.json")).hasSameTextualContentAs(folder.resolve("one/summary.json"));
    }

    @Test
    @Tag("full")
    void aJournalCutAnywhereResumesWithJustTheMissingRuns() throws IOException {
        batch("a").result();
        String expected = runs("a");
        Path journal = folder.resolve("a/journal.txt");
        String whole = Files.readString(journal);
        for (int cut = 0; cut < whole.length(); cut += 97) {
            Files.writeString(journal, whole.substring(0, cut));
            long kept =
                    whole.substring(0, cut + 1).chars().filter(c -> c == '\n').count();
            assertThat(batch("a", "--resume").err()).startsWith((36 - kept) + " of 36 runs to do");
            assertThat(batch("a", "--resume").err()).startsWith("0 of 36");
            assertThat(runs("a")).isEqualTo(expected);
        }
    }

    @Test
    void resultsAreNeverOverwrittenOrMixed() throws Exception {
        file = Samples.scenario(folder);
        batch("a").result();
        String before = runs("a");
        batch("a").assertBadInput("add --resume");
        batch("a", "--resume", "--set", "pace=2").assertBadInput("another scenario");
        batch("a", "--resume", "--shard", "1/2").assertBadInput("this is shard 1/1");
        Files.writeString(folder.resolve("my yard.map"), Samples.MAP.replace("T", "."));
        batch("a", "--resume").assertBadInput("another scenario, map");
        assertThat(runs("a")).isEqualTo(before);
        Batch.of(Scenario.fromFile(file))
                .seeds(1)
                .onProgress((done, all) -> batch("b", "--resume").assertBadInput("another batch is writing"))
                .run(folder.resolve("b"));
    }

    @Test
    void sweepsCrossListsAndRangesOverSeveralScenarios() throws IOException {
        file = Samples.scenario(folder);
        batch(
                        "a",
                        "crowd",
                        "--seeds",
                        1,
                        "--ticks",
                        1,
                        "--sweep",
                        "rate=10,20",
                        "--sweep",
                        "map.cellSize=1..1.2:0.1",
                        "--set",
                        "seed=4")
                .result();
        assertThat(runs("a").lines())
                .hasSize(13)
                .anyMatch(line -> line.matches("crowd,rate=20 map.cellSize=1.2,4,ok,,\\w{16},20,1.2,.*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --sweep sped=1,2                                       | did you mean "speed"?
        --sweep speed=1,x                                      | expected a finite number
        --sweep speed=1,1                                      | a value twice
        --sweep speed=1..9999999999                            | a range has 1 to 1000 values
        --sweep speed=1..100 --sweep rate=1..100               | more than the limit of 1000 arms
        --seeds 1000000                                        | more than the limit of 1000000 runs
        --sweep seed=1,2 | all settings share their seeds
            --sweep ticks=1,2 --ticks 3 | leave one of the two out
            --set experiment.expect.gains.max=1 | min is above its max
            --junit no/such/folder.xml | its folder does not exist
            --shard 4/3                                            | with I from 1 to N
        --set experiment.baseline=slwo                         | did you mean "slow"?
        --set experiment.expect.gains.metric=efort             | did you mean "effort"?
        """)
    void aBadExperimentIsRefusedBeforeAnythingIsWritten(String flags, String message) {
        batch("a", (Object[]) flags.split(" ")).assertBadInput(message);
        assertThat(folder.resolve("a")).doesNotExist();
    }

    @Test
    void aFailedRunIsARowWithACommandAndAnUnmetExpectationFailsTheBatch() throws IOException {
        Outcome broken = batch("a", "--set", "invariants.ahead=all(position.x >= 0)");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out())
                .contains(
                        "36 runs, 12 failed",
                        "my ball.yaml' --set 'invariants.ahead=all(position.x >= 0)' --set speed=-3 --seed 0");
        assertThat(runs("a")).contains("back,0,invariant,");
        Outcome unmet = batch("b", "--set", "experiment.expect.gains.min=2.1");
        assertThat(unmet.status()).isEqualTo(1);
        assertThat(unmet.out()).contains("0 failed", "NOT MET: gains");
    }

    @Test
    void namesStayTextInThePageAndTheTestReport() throws Exception {
        String name = "<script>'x' & \"y\"</script>";
        Files.writeString(
                file,
                SCENARIO.replace("back:", "'" + name.replace("'", "''") + "':").replace("arm: '=fast, \"é\"', ", ""));
        Path junit = folder.resolve("a/junit.xml");
        assertThat(batch("a", "--junit", junit).status()).isEqualTo(1);
        batch("swept", "--sweep", "rate=1,2");
        assertThat(Files.readString(folder.resolve("swept/report.html")))
                .contains("The mean by rate, for slow", "The mean by rate, for \\u003cscript>")
                .doesNotContain("<script>'x'");
        NodeList failures = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(junit.toFile())
                .getElementsByTagName("failure");
        assertThat(failures.getLength()).isEqualTo(1);
        assertThat(((Element) failures.item(0).getParentNode()).getAttribute("name"))
                .isEqualTo("gains (" + name + ")");
        assertThat(Files.readString(folder.resolve("a/report.html")))
                .contains("&#60;script&#62;", "<figure", "Pareto")
                .doesNotContain("<script>'x'");
        assertThat(ReportPages.withoutCode(folder.resolve("a"))).doesNotContain("NaN", "http");
    }

    @Test
    @Tag("full")
    void aRunThatThrowsIsKeptAndOneThatHangsIsLeftForAResume() throws Exception {
        AtomicBoolean stuck = new AtomicBoolean(true);
        Plugin moody = new Plugin() {
            @Override
            public String name() {
                return "moody";
            }

            @Override
            public void install(WorldBuilder world) {
                world.metric("m", run -> {
                    while (run.seed() == 1 && stuck.get()) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    if (run.seed() == 3) {
                        Thread.currentThread().interrupt();
                    }
                    return 1 / (run.seed() - 2);
                });
            }
        };
        Files.writeString(file, "version: 1\nplugins: [moody]\n");
        Batch batch = Batch.of(Scenario.fromFile(file).plugin(moody))
                .seeds(4)
                .jobs(1)
                .timeout(Duration.ofSeconds(3))
                .resume();
        assertThat(batch.run(folder.resolve("a")).failedRuns()).isEqualTo(2);
        assertThat(runs("a")).contains(",1,hung,", ",2,error,java.lang.ArithmeticException", ",3,ok,");
        stuck.set(false);
        assertThat(batch.run(folder.resolve("a")).failedRuns()).isEqualTo(1);
    }

    @Test
    @Tag("full")
    void aBatchSurvivesBeingKilled() throws Exception {
        killAndResume(3000);
    }

    @Test
    @Tag("soak")
    void aHundredThousandRunsSurviveBeingKilledInASmallHeap() throws Exception {
        killAndResume(33_334);
    }

    private void killAndResume(int seeds) throws Exception {
        Path journal = folder.resolve("killed/journal.txt");
        List<String> command =
                Outcome.inAnotherProcess("batch", file, "--out", journal.getParent(), "--seeds", seeds, "--resume");
        for (long bytes : new long[] {1, 15L * seeds, 90L * seeds, Long.MAX_VALUE}) {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                while (journal.toFile().length() < bytes && process.isAlive()) {
                    Thread.sleep(5);
                }
            } finally {
                process.destroyForcibly();
            }
            assertThat(process.waitFor() == 0).isEqualTo(bytes == Long.MAX_VALUE);
        }
        batch("calm", "--seeds", seeds).result();
        assertThat(folder.resolve("killed/runs.csv")).hasSameBinaryContentAs(folder.resolve("calm/runs.csv"));
        assertThat(Files.readAllLines(journal).size())
                .as("no run was done twice")
                .isBetween(3 * seeds, 3 * seeds + 6);
    }

    /** A limit on the size of files makes a write fail half way, as a full disk does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Tag("full")
    void aFullDiskLosesNoFinishedRun() throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh"));
        command.addAll(Outcome.inAnotherProcess("batch", file, "--out", folder.resolve("full"), "--seeds", 200));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(process.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .contains("cannot write the results", "add --resume");
        assertThat(process.waitFor()).isEqualTo(2);
        long kept = Files.readString(folder.resolve("full/journal.txt"))
                .chars()
                .filter(c -> c == '\n')
                .count();
        assertThat(kept).isBetween(50L, 599L);
        assertThat(batch("full", "--seeds", 200, "--resume").err())
                .containsAnyOf(600 - kept + " of 600", 599 - kept + " of 600");
        batch("calm", "--seeds", 200).result();
        assertThat(runs("full")).isEqualTo(runs("calm"));
        assertThat(Files.readAllLines(folder.resolve("full/timings.csv")))
                .hasSize(601)
                .element(1)
                .asString()
                .matches("my ball,slow,0,1,[1-9]\\d*");
    }

    @Test
    void theTestReportReplacesNoInputOrResult() {
        batch("a", "--junit", file).assertBadInput("this command reads it");
        batch("a", "--junit", folder.resolve("a/journal.txt")).assertBadInput("a part of the results");
        batch("a").result();
        Outcome.of("merge", folder.resolve("a"), "--out", folder.resolve("b"), "--junit", folder.resolve("a/runs.csv"))
                .assertBadInput("this command reads it");
        assertThat(file).hasContent(SCENARIO);
    }

    @Test
    void aCountThatIsZeroInOneArmIsNoRateThere() throws IOException {
        batch("a", "--set", "metrics.gain=abs($speed - 1)").result();
        JsonNode summary =
                new ObjectMapper().readTree(folder.resolve("a/summary.json").toFile());
        assertThat(summary.at("/arms/0/metrics/gain/high").asDouble(-1)).isZero();
    }

    @Test
    @Tag("full")
    void aRefusedBatchInThisProcessLeavesTheFolderLockedForOthers() throws InterruptedException {
        List<Integer> statuses = new ArrayList<>();
        Batch.of(Scenario.fromFile(file))
                .onProgress((done, all) -> {
                    if (done > 0) {
                        return;
                    }
                    statuses.add(batch("a", "--resume").status());
                    statuses.add(assertDoesNotThrow(() -> new ProcessBuilder(
                                    Outcome.inAnotherProcess("batch", file, "--resume", "--out", folder.resolve("a")))
                            .start()
                            .waitFor()));
                })
                .run(folder.resolve("a"));
        assertThat(statuses).containsExactly(2, 2);
    }
}
