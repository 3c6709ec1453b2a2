package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The promises hold for every library scenario in another process, on another JDK and under other JIT settings. */
@Tag("full")
@ParameterizedClass(name = "{0}")
@MethodSource("dev.tactus.perf.Golden#ofLibrary")
class FourPromisesInOtherJvmsTest {
    private final Golden golden;

    @TempDir
    Path folder;

    FourPromisesInOtherJvmsTest(Golden golden) {
        this.golden = golden;
    }

    @Test
    void aSnapshotGoesOnInAnotherProcessAndOnAnotherJdk() throws Exception {
        Path file = folder.resolve("mid.snapshot");
        int half = golden.ticks() / 2;
        ChildJvm.here().run(golden.command("run", "--ticks", half, "--save", file));
        List<String> rest = golden.command("run", "--ticks", golden.ticks() - half, "--restore", file);
        String end = golden.hasPlayers()
                ? ChildJvm.here().run(rest).replaceFirst("(?s).*hash +(\\w{16}).*", "$1")
                : golden.hash();
        for (ChildJvm jvm : ChildJvm.onEachJdk()) {
            assertThat(jvm.run(rest)).contains(end);
            assertThat(jvm.with("-XX:TieredStopAtLevel=1").run(golden.command("run", "--ticks", golden.ticks())))
                    .contains(golden.hash());
        }
    }

    @Test
    void allocatesNothingWithoutEscapeAnalysis() throws Exception {
        int third = golden.ticks() / 3;
        List<String> command =
                golden.command("perf", "--json", "--threads", 2, "--warmup", third, "--ticks", 2 * third);
        for (ChildJvm jvm : ChildJvm.onEachJdk()) {
            assertThat(jvm.with("-XX:-DoEscapeAnalysis").run(command))
                    .contains("\"allocatedBytes\":0,\"tickMicros\"", "\"grown\":{}");
        }
    }
}
