package dev.tactus.scenarios.viewer.console;

import dev.tactus.scenarios.formats.text.TextFile;
import java.util.List;

/** A kind of JSON file that the panel's values go into and come from. */
interface FileExchange {
    /** The file's name without its extension, which is also what the page calls it. */
    String name();

    /** The file's text, given the controls that the panel shows with their present values. */
    String export(List<ControlCall> shown);

    /**
     * The inputs that bring a file's values into the world.
     *
     * @throws BadInputException with all mistakes and their places
     */
    List<Record> read(TextFile file, List<ControlCall> shown);
}
