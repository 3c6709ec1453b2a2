package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path folder;

    private static JsonNode json(Object... args) throws IOException {
        return new ObjectMapper().readTree(Outcome.of(args).result());
    }

    @Test
    void runPrintsTheSameHashAsTextAndAsJson() throws IOException {
        JsonNode result = json("run", "crowd", "--json", "--ticks", 50, "--seed", -3, "--set", "agents=20");
        assertThat(result.fieldNames())
                .toIterable()
                .containsExactly("scenario", "seed", "ticks", "seconds", "hash", "metrics");
        assertThat(List.of(result.get("seed").asInt(), result.get("ticks").asInt()))
                .containsExactly(-3, 50);
        assertThat(result.get("metrics").get("waitingRate").isNumber()).isTrue();
        assertThat(Outcome.of("run", "crowd", "--ticks", 50, "--seed", -3, "--set", "agents=20", "--threads", 3)
                        .result())
                .contains(result.get("hash").asText(), "arrivals", "20 entities");
    }

    @Test
    void initGivesACopyThatRunsAlikeAndNeverOverwrites() throws IOException {
        Path copy = folder.resolve("my crowd.yaml");
        Outcome.of("init", "crowd", copy).result();
        assertThat(json("run", copy, "--json", "--ticks", 9).get("hash"))
                .isEqualTo(json("run", "crowd", "--json", "--ticks", 9).get("hash"));
        Files.writeString(copy, "mine");
        Outcome.of("init", "crowd", copy).assertBadInput("exists");
        assertThat(copy).hasContent("mine");
    }

    @Test
    void listStartsEachLineWithAName() {
        assertThat(Outcome.of("list").result().lines().map(line -> line.split(" ")[0]))
                .isEqualTo(Library.names());
    }

    @Test
    void aTraceHasEachEntityAtEachTickAndNamesStayText() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), """
                version: 1
                rate: 2
                ticks: 2
                plugins: [motion]
                prefabs: {'=a,"b"': {velocity: {x: 1}}}
                spawns: {one: {prefab: '=a,"b"', at: [1, 2, 3]}}
                """);
        Outcome.of("run", file, "--trace", folder.resolve("t.csv")).result();
        assertThat(Files.readAllLines(folder.resolve("t.csv")))
                .containsExactly(
                        "tick,entity,prefab,x,y,z",
                        "0,1,\"'=a,\"\"b\"\"\",1.0,2.0,3.0",
                        "1,1,\"'=a,\"\"b\"\"\",1.5,2.0,3.0",
                        "2,1,\"'=a,\"\"b\"\"\",2.0,2.0,3.0");
    }

    @Test
    void aSavedRunGoesOnToTheSameEndAndADamagedOneIsRefused() throws IOException {
        Path scenario = Samples.scenario(folder);
        Path snapshot = folder.resolve("half.snapshot");
        Outcome.of("run", scenario, "--ticks", 15, "--save", snapshot).result();
        assertThat(Outcome.of("run", scenario, "--restore", snapshot).result())
                .isEqualTo(Outcome.of("run", scenario).result());
        Outcome.of("run", "crowd", "--restore", snapshot).assertBadInput("half.snapshot: ", "another \"tactus.map\"");
        byte[] bytes = Files.readAllBytes(snapshot);
        bytes[bytes.length / 2]++;
        Outcome.of("run", scenario, "--restore", Files.write(snapshot, bytes))
                .assertBadInput("half.snapshot: the snapshot is damaged");
    }

    @Test
    void anOutputNeverTakesThePlaceOfAnInputOrOfTheOtherOutput() throws IOException {
        Path scenario = Samples.scenario(folder);
        Path map = folder.resolve("my yard.map");
        Outcome.of("run", scenario, "--trace", scenario).assertBadInput("this command reads it");
        Outcome.of("run", "crowd", "--set", "map=" + map, "--save", map).assertBadInput("this command reads it");
        Outcome.of("run", scenario, "--trace", folder.resolve("x"), "--save", folder.resolve("./x"))
                .assertBadInput("also the trace");
        assertThat(scenario).hasContent(Samples.SCENARIO);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsReplacedKeepsItsPermissions() throws IOException {
        Path trace = Files.createFile(
                folder.resolve("t.csv"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Outcome.of("run", Samples.scenario(folder), "--trace", trace).result();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(trace)))
                .isEqualTo("rw-------");
    }

    @Test
    void badArgumentsGetAMessageAndStatusTwo() {
        Outcome.of().assertBadInput("Commands:");
        Outcome.of("rnu").assertBadInput("run");
        Outcome.of("run").assertBadInput("SCENARIO");
        Outcome.of("run", "crwod").assertBadInput("did you mean \"crowd\"?");
        Outcome.of("run", folder.resolve("none.yaml"))
                .assertBadInput("none.yaml: cannot read it: there is no such file");
        Outcome.of("run", folder).assertBadInput("this is a folder");
        Outcome.of("run", "crowd", "--ticks", -1).assertBadInput("--ticks -1: ");
        Outcome.of("run", "crowd", "--threads", 0).assertBadInput("expected 1 to 256");
        Outcome.of("run", "crowd", "--seed", "x").assertBadInput("--seed");
        Outcome.of("run", "crowd", "--trace", folder.resolve("no/t.csv")).assertBadInput("its folder does not exist");
        Outcome.of("run", "crowd", "--plugin", folder.resolve("no.jar"))
                .assertBadInput("no.jar: cannot read it as a jar");
    }

    @Test
    void anOutsideValidatorAcceptsGoodFilesByTheSchemaAndNoticesBadOnes() {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Outcome.of("schema").result());
        for (String name : Library.names()) {
            assertThat(schema.validate(Library.text(name), InputFormat.YAML)).isEmpty();
        }
        assertThat(schema.validate(Samples.SCENARIO, InputFormat.YAML)).isEmpty();
        assertThat(schema.validate("version: 1\nreplication: {ownerOnly: [skinn]}", InputFormat.YAML))
                .isNotEmpty();
        String gift = "version: 1\ninputs: [{tick: 1, gift: {}}]\n";
        assertThat(schema.validate(gift, InputFormat.YAML)).isNotEmpty();
        assertThat(schema.validate(gift + "events: {gift: {}}", InputFormat.YAML))
                .isEmpty();
        Map.of(
                        "body:",
                        "bdoy:",
                        "radius",
                        "raduis",
                        "0.2",
                        "-1",
                        "lanes: 2",
                        "lanes: two",
                        "ticks",
                        "tick",
                        "prefab: base, ",
                        "")
                .forEach((right, wrong) -> assertThat(
                                schema.validate(Samples.SCENARIO.replace(right, wrong), InputFormat.YAML))
                        .as(wrong)
                        .isNotEmpty());
    }
}
