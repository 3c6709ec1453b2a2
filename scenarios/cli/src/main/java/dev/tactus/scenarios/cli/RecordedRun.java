package dev.tactus.scenarios.cli;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.Ending;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.ScenarioLoader;
import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A recording that a command was given, and its scenario. */
record RecordedRun(Path file, Recording recording) {
    /** Marks a run that its stop conditions could end. */
    static final String MAY_STOP = "run.mayStop";

    static RecordedRun open(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(Place.of(file), "this is a folder or pipe; name a recording's file");
        }
        try {
            return new RecordedRun(file, Recording.open(file));
        } catch (UncheckedIOException failure) {
            throw FileBytes.unread(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    Scenario scenario(List<Plugin> plugins) {
        try {
            ScenarioLoader loader = Scenario.fromRecording(recording);
            plugins.forEach(loader::plugin);
            return loader.load();
        } catch (BadInputException unfit) {
            throw new BadInputException(Place.of(file), "cannot load its scenario: " + unfit.getMessage());
        }
    }

    /** As the recorded run ended, if the world is at that end. */
    Ending ending(Scenario scenario, World world) {
        if (!recording.attachments().containsKey(MAY_STOP)) return scenario.runFor(world, 0);
        // Whatever ended the recorded run holds here too, so this runs no tick.
        return scenario.run(world);
    }

    String approximation(Replay replay) {
        String release = recording.release().isEmpty() ? "the first release" : "release " + recording.release();
        String changes = replay.skippedChanges() == 0
                ? ""
                : " " + Numbers.count(replay.skippedChanges(), "change") + " by the host showed only from there.";
        return file + " was recorded with other code (" + release + "). "
                + Numbers.count(replay.approximateTicks(), "tick")
                + " came out otherwise by today's rules, and the replay took up the recorded state again at each checkpoint."
                + changes;
    }

    String likelyCause() {
        byte[] code = recording.attachments().getOrDefault(Provenance.ATTACHMENT, new byte[0]);
        return "It was recorded with " + new String(code, StandardCharsets.UTF_8)
                + ". If that is the code here too, the system breaks a rule for tick code.";
    }
}
