package dev.tactus.scenarios;

import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.List;

/** The scenarios that ship with Tactus. They are ordinary files, which use only what a user's file can. */
public final class Library {
    private Library() {}

    public static List<String> names() {
        return TextFile.fromLibrary("index.txt").orElseThrow().text().lines().toList();
    }

    /**
     * A scenario's YAML.
     *
     * @throws BadInputException if there is none of that name
     */
    public static String text(String name) {
        return file(name).text();
    }

    static TextFile file(String name) {
        return TextFile.fromLibrary(name + ".yaml")
                .orElseThrow(() -> new BadInputException(
                        Place.of(name), "there is no library scenario of this name" + Spelling.hint(name, names())));
    }
}
