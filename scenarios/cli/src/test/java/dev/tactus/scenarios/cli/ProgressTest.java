package dev.tactus.scenarios.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    /** A resumed batch that does a run every two seconds. */
    private static String shown(boolean terminal) {
        StringWriter err = new StringWriter();
        AtomicLong clock = new AtomicLong();
        Progress progress = new Progress(new PrintWriter(err), terminal, () -> clock.getAndAdd(2_000_000_000L));
        for (int done = 7; done <= 10; done++) progress.accept(done, 10);
        return err.toString();
    }

    @Test
    void theTimeLeftCountsOnlyThisProcessAndOnlyATerminalGetsABar() {
        assertThat(shown(false)).isEqualTo("3 of 10 runs to do\n9 of 10 runs done, about 2 s left\n");
        assertThat(shown(true))
                .contains("\r[" + "#".repeat(24) + "------] 8 of 10 runs done, about 4 s left")
                .endsWith("\n");
    }
}
