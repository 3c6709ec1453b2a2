package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.viewer.capture.ReplayCapture;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Follows a run, to write it as one HTML file that plays in a browser without a network. Use it on the world's thread. It changes nothing in
 * the world, but it allocates, so it is not for a run that is being profiled.
 *
 * <pre>{@code
 * try (ReplayPage page = ReplayPage.follow(world, "Siege")) {
 *     scenario.run(world);
 *     page.write(Path.of("siege.html"));
 * }
 * }</pre>
 */
public final class ReplayPage implements AutoCloseable {
    /** The size that a page stays within unless another is given, in millions of bytes. */
    public static final int DEFAULT_MEGABYTES = 20;

    /** A browser keeps all of a page in memory. */
    public static final int MAX_MEGABYTES = 200;

    private final ReplayCapture capture;

    private ReplayPage(ReplayCapture capture) {
        this.capture = capture;
    }

    /** Starts with the world as it is now. */
    public static ReplayPage follow(World world, String title) {
        return follow(world, title, DEFAULT_MEGABYTES);
    }

    /** Like {@link #follow(World, String)}. A run that does not fit into this many millions of bytes is thinned. */
    public static ReplayPage follow(World world, String title, int megabytes) {
        if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException("a page has 1 to " + MAX_MEGABYTES + " MB, not " + megabytes);
        }
        return new ReplayPage(new ReplayCapture(world, title, megabytes * 1_000_000L));
    }

    /** Has the page name what its scenario was changed by, as {@code --set} gave it. */
    public void noteChanges(Scenario scenario) {
        capture.describe("changes", ScenarioLoader.settingsOf(scenario.bundle()));
    }

    /** Has the page say what went wrong at its end, and open there. A text that names an "entity 7" selects that one. */
    public void noteFailure(String cause) {
        capture.describe("failure", cause);
    }

    /** Writes the run so far, whole or not at all. */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, capture::writeTo);
    }

    @Override
    public void close() {
        capture.close();
    }
}
