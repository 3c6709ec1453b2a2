package dev.tactus.scenarios.internal.text;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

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
        String text = decode(place, bytes).replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf('\0') >= 0) throw notText(place, text.substring(0, text.indexOf('\0')));
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        int end = text.length() - (text.endsWith("\u001A") ? 1 : 0); // Some Windows tools end a file with Ctrl-Z.
        return new TextFile(place, text.substring(start, end));
    }

    private static String decode(Place place, byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
        if (result.isError()) throw notText(place, text.flip().toString());
        return text.flip().toString();
    }

    private static BadInputException notText(Place place, String before) {
        return new BadInputException(placeAfter(place, before), "this is not UTF-8 text; save the file as UTF-8");
    }

    /** The line and column of what follows this much of a file. */
    public static Place placeAfter(Place file, String before) {
        return file.at(
                1 + (int) before.chars().filter(c -> c == '\n').count(), before.length() - before.lastIndexOf('\n'));
    }
}
