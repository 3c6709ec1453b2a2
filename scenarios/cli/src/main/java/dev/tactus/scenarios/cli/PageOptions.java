package dev.tactus.scenarios.cli;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.ReplayPage;
import dev.tactus.scenarios.Scenario;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for a replay page. */
final class PageOptions {
    @Option(names = "--html", paramLabel = "F", description = "Write the run as one page that plays in a browser.")
    private @Nullable Path file;

    @Option(
            names = "--html-mb",
            paramLabel = "N",
            description = "The most megabytes of that page (default 20). A longer run is thinned.")
    private int megabytes = ReplayPage.DEFAULT_MEGABYTES;

    private @Nullable OutputFile output;

    void open(CommandOutputs outputs) {
        Subcommand.within("--html-mb", megabytes, 1, ReplayPage.MAX_MEGABYTES);
        output = outputs.openIfGiven(file, "the page");
    }

    boolean isWanted() {
        return file != null;
    }

    /** Runs something, and writes the page with its fault if one is wanted. A run in which a system throws has a page up to there. */
    void follow(World world, Scenario scenario, Runnable run, Supplier<Optional<String>> fault) {
        if (output == null) {
            run.run();
            return;
        }
        try (ReplayPage page = ReplayPage.follow(world, scenario.name(), megabytes)) {
            page.noteChanges(scenario);
            try {
                run.run();
                fault.get().ifPresent(page::noteFailure);
            } catch (SystemException failure) {
                page.noteFailure(String.valueOf(failure.getMessage()));
                output.write(page::write);
                throw failure;
            }
            output.write(page::write);
        }
    }
}
