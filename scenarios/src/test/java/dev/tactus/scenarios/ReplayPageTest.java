package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayPageTest {
    @TempDir
    Path folder;

    /** The ticks of a page's frames, read as its format says. */
    private static List<Integer> framesOf(Path page) throws IOException {
        String text = Files.readString(page);
        String capture =
                text.substring(text.indexOf('>', text.indexOf("id=\"capture\"")) + 1, text.lastIndexOf("</script>"));
        List<Integer> ticks = new ArrayList<>();
        for (ByteBuffer bytes =
                        ByteBuffer.wrap(Base64.getDecoder().decode(capture)).order(ByteOrder.LITTLE_ENDIAN);
                bytes.hasRemaining(); ) {
            int kind = bytes.getInt();
            int length = bytes.getInt();
            double tick = bytes.getDouble();
            if (kind == 1) ticks.add((int) tick);
            bytes.position(bytes.position() + length);
        }
        return ticks;
    }

    @ParameterizedTest
    @CsvSource({"hunt, prey=30, 700", "horde, zombies=40000, 40", "pose, bipeds=300, 50"})
    @Tag("full")
    void aLongOrLargeRunIsThinnedEvenlyToTheSize(String name, String setting, int ticks) throws IOException {
        Path page = folder.resolve("run.html");
        Outcome.of("run", name, "--set", setting, "--ticks", ticks, "--html", page, "--html-mb", 1)
                .result();
        assertThat(Files.size(page)).isBetween(400_000L, 1_000_000L);
        List<Integer> frames = framesOf(page);
        assertThat(frames).hasSizeGreaterThan(2).hasSizeLessThan(ticks).endsWith(ticks);
        for (int i = 0; i < frames.size() - 1; i++) assertThat(frames.get(i)).isEqualTo(i * frames.get(1));
    }

    @Test
    void aReplayWritesThePageThatItsRunDidAndNeitherChangesTheRun() throws IOException {
        Path recording = folder.resolve("run.recording");
        String plain = Outcome.of("run", "patrol", "--ticks", 60, "--json").result();
        assertThat(Outcome.of(
                                "run",
                                "patrol",
                                "--ticks",
                                60,
                                "--json",
                                "--record",
                                recording,
                                "--html",
                                folder.resolve("a.html"))
                        .result())
                .isEqualTo(plain);
        assertThat(Outcome.of("replay", recording, "--why", "all", "--html", folder.resolve("b.html"))
                        .result())
                .contains("found a path");
        assertThat(folder.resolve("b.html")).hasSameBinaryContentAs(folder.resolve("a.html"));
        Outcome.of("replay", recording, "--at", 3, "--html", folder.resolve("b.html"))
                .result();
        assertThat(framesOf(folder.resolve("b.html"))).containsExactly(0, 1, 2, 3);
        Outcome.of("replay", recording, "--html", recording).assertBadInput("name another file");
    }

    @Test
    void aRollbackLeavesOnlyTheHistoryThatHeld() throws IOException {
        try (World world = Beacons.newWorld();
                ReplayPage page = ReplayPage.follow(world, "rolled back")) {
            Snapshot snapshot = new Snapshot();
            world.step();
            world.save(snapshot);
            for (int i = 0; i < 5; i++) world.step();
            world.restore(snapshot);
            world.step();
            page.write(folder.resolve("run.html"));
        }
        assertThat(framesOf(folder.resolve("run.html"))).containsExactly(0, 1, 2);
    }

    @Test
    void badFlagsAreRefusedBeforeTheRun() {
        Outcome.of("run", "patrol", "--html", folder.resolve("a.html"), "--html-mb", 0)
                .assertBadInput("--html-mb 0", "1 to 200");
        Outcome.of("run", "patrol", "--html", folder).assertBadInput("this is a folder");
        assertThat(folder).isEmptyDirectory();
    }
}
