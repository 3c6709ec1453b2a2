package dev.tactus.components.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A word of an expression, and where in it that starts. The text of a string or param is without its marks. */
public record Token(Kind kind, String text, int offset) {
    private static final Pattern WORD = Pattern.compile("(?<NUMBER>(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)"
            + "|(?<NAME>[A-Za-z_][\\w.]*)|`(?<ESCAPED>[^`]*)`|\\$(?<PARAM>\\w+)|\"(?<STRING>[^\"]*)\"|'(?<SINGLE>[^']*)'"
            + "|(?<SIGN>[-+=!<>]=|[-+*/%<>(),=;])");

    /** The kinds of words. */
    public enum Kind {
        NUMBER,
        NAME,
        PARAM,
        STRING,
        SIGN,
        END
    }

    public boolean is(String word) {
        return (kind == Kind.SIGN || kind == Kind.NAME) && text.equals(word);
    }

    String describe() {
        return kind == Kind.END ? "the end" : quote(text);
    }

    /** The tokens of a text, and last an {@code END}. */
    static List<Token> of(String source) {
        List<Token> tokens = new ArrayList<>();
        Matcher word = WORD.matcher(source);
        for (int at = 0; at < source.length(); ) {
            if (Character.isWhitespace(source.charAt(at))) {
                at++;
                continue;
            }
            if (!word.region(at, source.length()).lookingAt()) throw stray(source, at);
            tokens.add(token(word));
            at = word.end();
        }
        tokens.add(new Token(Kind.END, "", source.length()));
        return tokens;
    }

    private static Token token(Matcher word) {
        if (word.group("ESCAPED") != null) return new Token(Kind.NAME, word.group("ESCAPED"), word.start());
        if (word.group("SINGLE") != null) return new Token(Kind.STRING, word.group("SINGLE"), word.start());
        Kind kind = Stream.of(Kind.values())
                .filter(each -> word.group(each.name()) != null)
                .findFirst()
                .orElseThrow();
        return new Token(kind, word.group(kind.name()), word.start());
    }

    private static Misuse stray(String source, int at) {
        String sign = Character.toString(source.codePointAt(at));
        String fix = switch (sign) {
            case "&" -> "write \"and\"";
            case "|" -> "write \"or\"";
            case "!" -> "write \"not\"";
            case "^" -> "multiply, or write exp(b * log(a))";
            case ":" -> "remove it, or after an if's condition write \"then\"";
            case "\"", "'", "`" -> "close the quotes";
            default -> "remove it";
        };
        return new Misuse(at, "unexpected " + quote(sign) + "; " + fix);
    }

    /** What cannot be seen is shown by its number. */
    private static String quote(String word) {
        return word.codePoints()
                .limit(60)
                .mapToObj(each -> Character.isISOControl(each) || Character.getType(each) == Character.FORMAT
                        ? "\\u%04X".formatted(each)
                        : Character.toString(each))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
