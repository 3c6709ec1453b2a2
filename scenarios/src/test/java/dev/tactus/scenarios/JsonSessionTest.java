package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonSessionTest {
    private static final String GOLD = "{setVariable: {name: gold, value: 90}}";
    private final JsonSession towers =
            new JsonSession(Scenario.fromLibrary("towers"), OptionalLong.empty(), builder -> {});

    @AfterEach
    void close() {
        towers.close();
    }

    private JsonNode ask(String request) throws IOException {
        return new ObjectMapper().readTree(towers.answer(request));
    }

    @Test
    void endsAsARunWithTheSameParamsSeedAndInputs() throws IOException {
        ask("{do: reset, params: {waves: 1}, seed: 7}");
        ask("{do: step, ticks: 40}");
        ask("{do: offer, inputs: " + GOLD + "}");
        JsonNode end = ask("{do: step, ticks: 100000}");
        JsonNode run = new ObjectMapper()
                .readTree(Outcome.of(
                                "run",
                                "towers",
                                "--json",
                                "--seed",
                                7,
                                "--set",
                                "waves=1",
                                "--set",
                                "inputs=[{tick: 40, " + GOLD.substring(1) + "]")
                        .result());
        assertThat(List.of(end.get("hash"), end.get("tick"), end.get("metrics")))
                .containsExactly(run.get("hash"), run.get("ticks"), run.get("metrics"));
        assertThat(end.get("cause").asText()).isEqualTo("won");
        assertThat(ask("{do: step}").get("error").asText()).contains("has ended");
    }

    @Test
    void aRestoreBringsBackTheParamsAndTheInputsThatWaited() throws IOException {
        ask("{do: offer, inputs: [" + GOLD + "]}");
        ask("{do: save, name: start}");
        JsonNode first = ask("{do: step, ticks: 9, fields: [tower.damage]}");
        ask("{do: reset, params: {damage: 1}, seed: 3}");
        ask("{do: offer, inputs: {setVariable: {name: lives, value: 1}}}");
        ask("{do: restore, name: start}");
        assertThat(ask("{do: step, ticks: 9, fields: [tower.damage]}")).isEqualTo(first);
        assertThat(first.at("/fields/tower.damage").toString()).isEqualTo("[12,12,12]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"do": "step"                                        | bad YAML or JSON
            {do: stpe}                                           | did you mean "step"
            {do: step, tick: 3}                                  | did you mean "ticks"
            {do: step, ticks: -1}                                | at least 0
            {do: step, inputs: {setVariabel: {}}}                | did you mean "setVariable"
            {do: offer, inputs: {setVariable: {name: goldd}}}    | did you mean "gold"
            {do: step, inputs: {sendTo: {walker: nobody}}}       | nobody
            {do: step, fields: [tower.rnage]}                    | did you mean "range"
            {do: reset, params: {waves: 99}}                     | at most 20
            {do: restore, name: never}                           | nothing is saved
            """)
    void aMistakeIsAnsweredAndChangesNothing(String request, String fix) throws IOException {
        JsonNode before = ask("{do: step, ticks: 3}");
        assertThat(ask(request).get("error").asText()).contains(fix);
        assertThat(ask("{do: read}")).isEqualTo(before);
    }

    @Test
    @Timeout(60)
    @Tag("full")
    void theCommandAnswersEachLineBeforeTheNext() throws Exception {
        Process drive = new ProcessBuilder(Outcome.inAnotherProcess("drive", "towers", "--ticks", 2)).start();
        try (BufferedReader answers = drive.inputReader(StandardCharsets.UTF_8)) {
            try (Writer requests = drive.outputWriter(StandardCharsets.UTF_8)) {
                for (String status : List.of("running", "ok")) {
                    requests.append("{\"do\": \"step\"}\r\n\n").flush();
                    assertThat(answers.readLine()).contains("\"status\":\"" + status + "\"");
                }
            }
            assertThat(drive.waitFor()).isZero();
        } finally {
            drive.destroy();
        }
    }
}
