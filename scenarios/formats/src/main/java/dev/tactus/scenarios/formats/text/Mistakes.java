package dev.tactus.scenarios.formats.text;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Mistake;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects the mistakes of an input, so that they all come at once. */
public final class Mistakes {
    /** More than this many are noise, and finding them costs time. */
    private static final int MOST = 50;

    private final Set<Mistake> found = new LinkedHashSet<>();

    public void add(Place place, String message) {
        found.add(new Mistake(place, message));
        if (found.size() < MOST) return;
        List<Mistake> first = new ArrayList<>(sorted());
        first.add(new Mistake(Place.of(place.source()), "stopped after " + MOST + " mistakes"));
        throw new BadInputException(first);
    }

    /** Runs a step that stops at its first mistake, and keeps that with the others. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (BadInputException bad) {
            bad.mistakes().forEach(mistake -> add(mistake.place(), mistake.message()));
            return Optional.empty();
        }
    }

    /** Notes a mistake after which reading cannot go on, and gives the exception to throw. */
    public BadInputException fatal(Place place, String message) {
        add(place, message);
        return new BadInputException(sorted());
    }

    public void throwIfAny() {
        if (!found.isEmpty()) throw new BadInputException(sorted());
    }

    private List<Mistake> sorted() {
        Comparator<Place> order = Comparator.comparing(Place::source)
                .thenComparingInt(Place::line)
                .thenComparingInt(Place::column);
        return found.stream()
                .sorted(Comparator.comparing(Mistake::place, order))
                .toList();
    }
}
