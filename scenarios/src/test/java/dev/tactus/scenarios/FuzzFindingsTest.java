package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each input with which the fuzzer has broken a parser, and the seeds that it starts from. */
@Timeout(60)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FuzzFindingsTest {
    private Parsers parsers;

    @BeforeAll
    void makeParsers(@TempDir Path folder) {
        parsers = new Parsers(folder);
    }

    static List<String> names() {
        return Parsers.NAMES;
    }

    /** A finding is in the folder of its target. */
    static List<Path> findings() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/findings"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachSeedIsRead(String name) throws IOException {
        for (byte[] seed : parsers.seedsOf(name)) {
            assertThat(parsers.isRead(name, seed)).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("findings")
    void aFindingIsReadOrRefusedWithAMessage(Path finding) {
        assertThatNoException()
                .isThrownBy(() ->
                        parsers.isRead(finding.getParent().getFileName().toString(), Files.readAllBytes(finding)));
    }
}
