package dev.tactus.scenarios.input;

import java.util.List;
import java.util.stream.Collectors;

/** A file or value is wrong. The message has a line for each mistake, and is meant for the person who wrote it. */
public final class BadInputException extends RuntimeException {
    private final List<Mistake> mistakes;

    public BadInputException(List<Mistake> mistakes) {
        super(mistakes.stream().map(Mistake::toString).collect(Collectors.joining("\n")));
        this.mistakes = List.copyOf(mistakes);
    }

    public BadInputException(Place place, String message) {
        this(List.of(new Mistake(place, message)));
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }
}
