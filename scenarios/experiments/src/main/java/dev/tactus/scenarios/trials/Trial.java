package dev.tactus.scenarios.trials;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One run that is asked for.
 *
 * @param values for params or dotted paths, as {@code --set} takes them. They apply in this map's order
 * @param seed the run's seed
 */
public record Trial(Map<String, String> values, long seed) {
    public Trial {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Each of the settings with each of some seeds, so that they can be compared in pairs. */
    public static List<Trial> paired(List<Map<String, String>> settings, long firstSeed, int seeds) {
        return settings.stream()
                .flatMap(values -> IntStream.range(0, seeds).mapToObj(seed -> new Trial(values, firstSeed + seed)))
                .toList();
    }
}
