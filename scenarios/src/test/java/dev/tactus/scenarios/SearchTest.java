package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private static final List<String> RESULTS = List.of("runs.csv", "summary.json", "report.html");

    @TempDir
    Path folder;

    private Outcome study(String command, String out, String flags) throws IOException {
        return Outcome.of(Stream.concat(
                        Stream.of(command, Hill.in(folder), "--out", folder.resolve(out)), Stream.of(flags.split(" ")))
                .toArray());
    }

    private void assertSameResults(String one, String other) {
        RESULTS.forEach(name -> assertThat(folder.resolve(one).resolve(name))
                .hasSameBinaryContentAs(folder.resolve(other).resolve(name)));
    }

    @Test
    void findsNumbersWholeNumbersAndChoicesAndABatchAgreesWithItsFigure() throws IOException {
        JsonNode found = new ObjectMapper()
                .readTree(study(
                                "search",
                                "a",
                                "--vary x=-5..8 --vary n=1..20 --vary side=flat,steep,low --maximize height --budget 500 --json")
                        .result());
        assertThat(found.at("/best/x").asDouble()).isCloseTo(3, within(0.5));
        assertThat(found.at("/best/n").toString()).isEqualTo("7");
        assertThat(found.at("/best/side").asText()).isEqualTo("steep");
        study(
                        "batch",
                        "b",
                        "--set n=7 --set side=steep --set x=%s --seeds 50 --seed %s"
                                .formatted(found.at("/best/x"), found.get("firstFreshSeed")))
                .result();
        JsonNode batch = new ObjectMapper()
                .readTree(folder.resolve("b/summary.json").toFile())
                .at("/arms/0/metrics/height");
        for (String figure : List.of("mean", "low", "high")) {
            assertThat(found.get("confirmed").get(figure)).isEqualTo(batch.get(figure));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "search, --vary x=-5..8 --minimize cost --require height>=0 --budget 100",
        "sensitivity, --vary x=-5..8 --budget 256"
    })
    void givesTheSameBytesForAnyJobsAndAfterACrash(String command, String flags) throws IOException {
        // The best cost lies on the constraint's edge, so ten fresh seeds may miss it, with status 1.
        int verdict = study(command, "one", flags + " --jobs 1").status();
        assertThat(verdict).isBetween(0, command.equals("search") ? 1 : 0);
        assertThat(study(command, "three", flags + " --jobs 3").status()).isEqualTo(verdict);
        assertSameResults("one", "three");
        Path journal = folder.resolve("three/journal.txt");
        String whole = Files.readString(journal);
        Files.writeString(journal, whole.substring(0, whole.length() / 2));
        for (String name : RESULTS) Files.delete(folder.resolve("three").resolve(name));
        study(command, "three", flags).assertBadInput("add --resume");
        study(command, "three", flags.replace("-5..8", "-5..9") + " --resume").assertBadInput("of another");
        assertThat(study(command, "three", flags + " --resume").status()).isEqualTo(verdict);
        assertSameResults("one", "three");
        assertThat(Files.readAllLines(journal).size())
                .isCloseTo((int) whole.lines().count(), within(1));
    }

    @Test
    void aWideRangeSkipsNoWholeNumber() throws IOException {
        assertThat(study("search", "wide", "--set metrics.off=abs($n-12345) --vary n=0..100000 --minimize off")
                        .result())
                .contains("n=12345");
    }

    @Test
    void givesTheSameBytesOnOtherProcesses() throws Exception {
        Function<Search, Search> question =
                search -> search.vary("x", "-5..8").target("cost", 2).budget(60);
        SearchResult here =
                question.apply(Search.of(Scenario.fromFile(Hill.in(folder)))).run(folder.resolve("here"));
        question.apply(Search.of(Scenario.fromFile(Hill.in(folder))))
                .on((work, runs, results) ->
                        work.run(runs, getClass().getClassLoader()).forEach(results))
                .run(folder.resolve("there"));
        assertSameResults("here", "there");
        assertThat(Double.parseDouble(here.best().get("x"))).isCloseTo(2, within(0.4));
    }

    @Test
    void keepsAwayFromSettingsThatFailAndSaysWhenNoneWillDo() throws IOException {
        assertThat(study("search", "a", "--vary x=-5..8 --maximize height --budget 200 --set invariants.safe=$x<=2")
                        .result())
                .containsPattern("x=(1\\.[89]\\d*|2)\n")
                .contains("runs failed. The first (invariant");
        Outcome none = study("search", "b", "--vary x=-5..8 --maximize height --require cost>=50 --budget 60");
        assertThat(none.status()).isEqualTo(1);
        assertThat(none.out()).contains("cost >= 50: NOT MET");
    }

    /** The variances are 3 for x and 1 / 12 for the luck. */
    @Test
    void ranksParamsAndTheSeed() throws Exception {
        List<SensitivityResult.Part> parts = Sensitivity.of(Scenario.fromFile(Hill.in(folder)))
                .vary("n", "1..9")
                .vary("x", "0..6")
                .metric("cost")
                .budget(640)
                .run(folder.resolve("a"))
                .parts()
                .get("cost");
        assertThat(parts).extracting(SensitivityResult.Part::key).containsExactly("x", "seed", "n");
        assertThat(1 / 37.0).isBetween(parts.get(1).low(), parts.get(1).high());
        assertThat(parts.get(2).high()).isZero();
    }

    @Test
    void trialsOfOnesOwnComeFromTheJournalOnlyIfTheyAreTheSame() throws Exception {
        for (String x : List.of("4", "5")) {
            try (ScenarioEvaluator hill =
                    Trials.of(Scenario.fromFile(Hill.in(folder))).resume().open(folder.resolve("a"))) {
                List<Evaluation> runs =
                        hill.evaluate(Trial.paired(List.of(Map.of("x", "1"), Map.of("x", x), Map.of("x", "99")), 8, 1));
                assertThat(runs.get(1).valueOf("cost") - runs.get(0).valueOf("cost"))
                        .isCloseTo(Double.parseDouble(x) - 1, within(1e-9));
                assertThat(runs.get(2).cause()).contains("expected at most 10");
            }
        }
        assertThat(Files.readAllLines(folder.resolve("a/journal.txt")).stream().filter(line -> !line.isEmpty()))
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vary x=0..5                                     | give --maximize
            --vary x=0..5 --maximize hieght                   | did you mean "height"
            --vary x=0..5 --maximize height --minimize cost   | one aim
            --vary x=5..0 --maximize height                   | the lower end first
            --vary x=0..50 --maximize height                  | expected at most 10
            --vary x=3 --maximize height                      | expected LOW..HIGH
            --vary y=0..5 --maximize height                   | unknown param
            --vary side=flat,stepe --maximize height          | did you mean "steep"
            --vary n=1..9:0.5 --maximize height               | whole number
            --vary seed=1..9 --maximize height                | share their seeds
            --vary x=0..5 --vary x=1..2 --maximize height     | each key once
            --vary x=0..5 --target height=tall                | expected a finite number
            --vary x=0..5 --maximize height --require cost=1  | expected METRIC<=X
            --vary x=0..5 --minimize x                        | metrics.xValue=$x
--vary variables.luk=0..5 --maximize height       | did you mean "luck"
--vary x=0..5 --maximize height --budget 5        | expected 30 to
            """)
    void aMistakeIsRefusedBeforeAnythingIsWritten(String flags, String fix) throws IOException {
        study("search", "a", flags).assertBadInput(fix);
        assertThat(folder.resolve("a")).doesNotExist();
    }

    @Test
    void aTargetThatNoRunComesToIsToldWithoutAdviceToSearchHarder() throws IOException {
        assertThat(study("search", "a", "--vary x=0..5 --target height=5000 --budget 60")
                        .out())
                .contains("No run came to the target: they gave ")
                .doesNotContain("raise the budget");
    }

    @Test
    void aBatchTakesEnoughSeeds() throws IOException {
        String flags = "--sweep x=0,4 --precision height=0.2";
        assertThat(study("batch", "a", flags).result()).contains("Met: precision of height");
        JsonNode wide = new ObjectMapper()
                .readTree(folder.resolve("a/summary.json").toFile())
                .at("/arms/1/metrics/height");
        assertThat(wide.get("high").asDouble() - wide.get("mean").asDouble()).isBetween(0.1, 0.2);
        study("batch", "b", flags + " --jobs 1").result();
        assertThat(study("batch", "b", flags + " --resume").err()).doesNotContainPattern("(?m)^[1-9]\\d* of");
        assertSameResults("a", "b");
        Outcome capped = study("batch", "c", flags + " --max-seeds 50");
        assertThat(capped.status()).isEqualTo(1);
        assertThat(capped.out()).contains("NOT MET: precision of height: with 50 seeds", "--max-seeds");
    }

    @Test
    void aResumeCountsAllThatIsDone() throws IOException {
        String flags = "--vary x=-5..8 --minimize cost --budget 100";
        study("search", "a", flags).result();
        Path journal = folder.resolve("a/journal.txt");
        Files.write(
                journal,
                Files.readAllLines(journal).stream()
                        .filter(line -> !line.isEmpty())
                        .limit(70)
                        .toList());

        assertThat(study("search", "a", flags + " --resume").err()).startsWith("30 of 100 runs to do");
    }
}
