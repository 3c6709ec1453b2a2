package dev.tactus.scenarios.formats.rigs;

import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;

/** The words of a text one by one, each with its place. A brace or colon is a word by itself. */
final class Tokenizer {
    private final TextFile file;
    private final String text;
    private int start;
    private int end;

    Tokenizer(TextFile file) {
        this.file = file;
        text = file.text();
    }

    /** It is empty at the end. */
    String next() {
        start = end;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        end = Math.min(text.length(), start + 1);
        while (end < text.length() && !isBreak(end) && !isBreak(start)) {
            end++;
        }
        return text.substring(start, end);
    }

    /** Up to a brace or the end of the line, since names can hold spaces. */
    String name() {
        start = end;
        while (end < text.length() && "{\n".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(start, end).strip();
    }

    boolean isAtLineEnd() {
        int at = end;
        while (at < text.length() && text.charAt(at) != '\n' && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at == text.length() || text.charAt(at) == '\n';
    }

    void expect(String... words) {
        for (String word : words) {
            String found = next();
            if (!found.equalsIgnoreCase(word)) {
                throw unexpected("\"" + word + "\"", found);
            }
        }
    }

    double number() {
        String word = next();
        try {
            double number = Double.parseDouble(word);
            if (Math.abs(number) < 1e11 && !Character.isLetter(word.charAt(word.length() - 1))) {
                return number;
            }
        } catch (NumberFormatException bad) {
            throw unexpected(word.contains(",") ? "a number with a decimal point" : "a number", word);
        }
        throw unexpected("a finite number", word);
    }

    int whole(String what, int max) {
        double number = number();
        if (number >= 0 && number <= max && number == Math.rint(number)) {
            return (int) number;
        }
        throw mistake(what + " must be a whole number from 0 to " + max + ", not " + Numbers.exact(number));
    }

    BadInputException unexpected(String expected, String found) {
        return mistake("expected " + expected + ", found "
                + (found.isEmpty() ? "the end of the file; is it cut short?" : Spelling.quote(found)));
    }

    /** At the last word. */
    BadInputException mistake(String message) {
        return new BadInputException(TextFile.placeAfter(file.place(), text.substring(0, start)), message);
    }

    private boolean isBreak(int at) {
        return Character.isWhitespace(text.charAt(at)) || "{}:".indexOf(text.charAt(at)) >= 0;
    }
}
