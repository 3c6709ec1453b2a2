package dev.tactus.scenarios;

import dev.tactus.components.decision.Decisions;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.definition.bind.ScenarioBinder;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.viewer.decisions.DecisionJson;
import dev.tactus.systems.decision.DecisionSection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads and writes {@link Decisions} as JSON. */
public final class DecisionFiles {
    private DecisionFiles() {}

    /** The actions, relations and personalities that ship with Tactus. */
    public static Decisions library() {
        return DecisionJson.read(
                TextFile.fromLibrary(DecisionSection.LIBRARY_FILE).orElseThrow());
    }

    /**
     * Reads a JSON or YAML file.
     *
     * @throws dev.tactus.scenarios.input.BadInputException with all mistakes and their places
     */
    public static Decisions read(Path file) {
        return DecisionJson.read(TextFile.read(file, ScenarioBinder.MAX_MEBIBYTES));
    }

    /** Writes the file whole or not at all. */
    public static void write(Decisions decisions, Path file) throws IOException {
        byte[] text = DecisionJson.textOf(decisions).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(text));
    }
}
