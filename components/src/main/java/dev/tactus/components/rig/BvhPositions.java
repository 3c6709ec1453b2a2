package dev.tactus.components.rig;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a BVH file's position channels do to the joints' offsets. Writers differ, and the file does not say. */
public enum BvhPositions {
    AUTO,
    ADD,
    REPLACE;

    /** As users write them. */
    public static final List<String> WORDS = Stream.of(values())
            .map(reading -> reading.name().toLowerCase(Locale.ROOT))
            .toList();

    /** The reading for one of {@link #WORDS}. */
    public static BvhPositions of(String word) {
        return values()[WORDS.indexOf(word)];
    }
}
