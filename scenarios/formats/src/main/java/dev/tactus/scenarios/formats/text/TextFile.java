package dev.tactus.scenarios.formats.text;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * The text of a file, however it was saved: UTF-8 or UTF-16 with a byte-order mark, and any line ends.
 *
 * @param place the file as a whole
 * @param text its content, with LF line ends and no mark
 */
public record TextFile(Place place, String text) {
    public static TextFile read(Path file, int maxMebibytes) {
        return of(Place.of(file), FileBytes.read(file, maxMebibytes));
    }

    /** A file that ships with Tactus. */
    public static Optional<TextFile> fromLibrary(String name) {
        return FileBytes.fromLibrary(name).map(bytes -> of(Place.of("library:" + name), bytes));
    }

    public static TextFile of(Place place, byte[] bytes) {
        StringWriter decoded = new StringWriter(bytes.length);
        try (Reader in = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            in.transferTo(decoded);
        } catch (IOException malformed) {
            throw notText(place, new String(bytes, StandardCharsets.UTF_8), '\uFFFD');
        }
        String text = decoded.toString().replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf('\0') >= 0) throw notText(place, text, '\0');
        // Some Windows tools end a file with Ctrl-Z.
        return new TextFile(place, text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text);
    }

    private static BadInputException notText(Place place, String text, char culprit) {
        String before = text.substring(0, Math.max(0, text.indexOf(culprit)));
        return new BadInputException(placeAfter(place, before), "this is not UTF-8 text; save the file as UTF-8");
    }

    /** The line and column of what follows this much of a file. */
    public static Place placeAfter(Place file, String before) {
        return file.at(
                1 + (int) before.chars().filter(c -> c == '\n').count(), before.length() - before.lastIndexOf('\n'));
    }
}
