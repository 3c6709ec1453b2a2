package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeriesTest {
    private static final List<String> SMALL = List.of("epidemic", "--set", "susceptible=200");

    @TempDir
    Path folder;

    private static Outcome small(String command, Object... flags) {
        return Outcome.of(Stream.of(Stream.of(command), SMALL.stream(), Stream.of(flags))
                .flatMap(words -> words)
                .toArray());
    }

    private List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    @Test
    void eachRowIsWhatARunOfThatLengthEndsWith() throws IOException {
        JsonNode whole = new ObjectMapper()
                .readTree(small("run", "--json", "--series", folder.resolve("s.csv"), "--every", 25)
                        .result());
        assertThat(whole)
                .isEqualTo(new ObjectMapper().readTree(small("run", "--json").result()));
        List<String> rows = lines("s.csv");
        assertThat(rows.get(0)).isEqualTo("tick,seconds,cases,attackRate");
        assertThat(rows.get(rows.size() - 1)).startsWith(whole.get("ticks") + ",");
        for (int tick : new int[] {0, 25, 50}) {
            JsonNode end = new ObjectMapper()
                    .readTree(small("run", "--json", "--ticks", tick).result());
            assertThat(rows.get(1 + tick / 25))
                    .isEqualTo(
                            "%d,%s,%s,%s",
                            tick, end.get("seconds"), end.at("/metrics/cases"), end.at("/metrics/attackRate"));
        }
    }

    @Test
    void aBatchHasTheSeriesOfItsRunsAlsoAfterAMerge() throws IOException {
        for (String shard : List.of("1/1", "1/2", "2/2")) {
            small(
                            "batch",
                            "--sweep",
                            "r0=1,3",
                            "--seeds",
                            5,
                            "--every",
                            10,
                            "--shard",
                            shard,
                            "--out",
                            folder.resolve(shard.replace('/', '-')))
                    .result();
        }
        Outcome.of("merge", folder.resolve("1-2"), folder.resolve("2-2"), "--out", folder.resolve("all"))
                .result();
        assertThat(lines("all/series.csv"))
                .isEqualTo(lines("1-1/series.csv"))
                .startsWith("scenario,arm,seed,tick,seconds,r0,cases,attackRate");
        assertThat(folder.resolve("all/report.html")).hasSameBinaryContentAs(folder.resolve("1-1/report.html"));
        small("run", "--set", "r0=3", "--seed", 4, "--series", folder.resolve("s.csv"), "--every", 10)
                .result();
        assertThat(lines("all/series.csv").stream().filter(row -> row.startsWith("epidemic,r0=3,4,")))
                .containsExactlyElementsOf(lines("s.csv").stream()
                        .skip(1)
                        .map(row -> "epidemic,r0=3,4," + row.replaceFirst("^([^,]*,[^,]*)", "$1,3"))
                        .toList());
    }

    @Test
    void theCurveOfMediansKeepsTheRunsThatHaveEnded() throws IOException {
        small("batch", "--seeds", 9, "--series", folder.resolve("copy.csv"), "--out", folder.resolve("a"))
                .result();
        assertThat(lines("copy.csv")).isEqualTo(lines("a/series.csv"));
        JsonNode medians = ReportPages.plots(folder.resolve("a")).at("/0/curves/0/y");
        assertThat(medians.get(medians.size() - 1))
                .isEqualTo(new ObjectMapper()
                        .readTree(folder.resolve("a/summary.json").toFile())
                        .at("/arms/0/metrics/attackRate/p50"));
    }

    @Test
    void aTraceAddsFieldsAndThins() throws IOException {
        small(
                        "run",
                        "--ticks",
                        7,
                        "--trace",
                        folder.resolve("t.csv"),
                        "--fields",
                        "person.state",
                        "--every",
                        5,
                        "--series",
                        folder.resolve("s.csv"))
                .result();
        List<String> rows = lines("t.csv");
        assertThat(rows)
                .hasSize(1 + 3 * 220)
                .startsWith("tick,entity,prefab,x,y,z,person.state", "0,1,person,,,,susceptible");
        assertThat(lines("s.csv").get(3).split(",", -1)[2])
                .isEqualTo(Long.toString(rows.stream()
                        .filter(row -> row.matches("7,.*,infected"))
                        .count()));
    }

    @Test
    void mistakesAreRefused() {
        small("run", "--trace", folder.resolve("t.csv"), "--fields", "person.sate")
                .assertBadInput("did you mean \"state\"");
        small("run", "--every", 3).assertBadInput("add --series");
        small("run", "--series", folder.resolve("t.csv"), "--trace", folder.resolve("t.csv"))
                .assertBadInput("also the trace");
        small("batch", "--every", 1, "--seeds", 100_000, "--out", folder.resolve("a"))
                .assertBadInput("sample less often");
        assertThat(folder).isEmptyDirectory();
    }
}
