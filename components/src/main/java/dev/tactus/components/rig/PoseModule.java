package dev.tactus.components.rig;

import dev.tactus.ecs.data.FloatField;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Layers, modifiers and settings that are loaded on an entity together, and unloaded together.
 *
 * @param modifiers they are added in this order
 * @param settings values for the numbers of {@link Rigged} but its scale, by field name, which hold while it is loaded
 */
public record PoseModule(List<AnimationLayer> layers, List<Part> modifiers, Map<String, Float> settings) {
    /** The fields of {@link Rigged} that a module can set. */
    public static final List<FloatField> SETTINGS = List.of(Rigged.SOFTNESS, Rigged.TURN_RATE, Rigged.PLAYBACK_RATE);

    public PoseModule {
        layers = List.copyOf(layers);
        modifiers = List.copyOf(modifiers);
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        settings.forEach((name, value) -> SETTINGS.stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("a module cannot set \"" + name + "\"; it can set " + SETTINGS))
                .parse(value.toString()));
    }

    /**
     * One of a module's modifiers.
     *
     * @param fields the record of its kind
     * @param priority NaN for its kind's own
     */
    public record Part(Record fields, float priority, float weight, float fadeIn, float fadeOut) {
        /** At its kind's priority, with full weight and no fade. */
        public Part(Record fields) {
            this(fields, Float.NaN, 1, 0, 0);
        }
    }

    /** Of modifiers alone. */
    public static PoseModule of(Record... modifiers) {
        return new PoseModule(
                List.of(),
                Stream.of(modifiers)
                        .map(each -> each instanceof Part part ? part : new Part(each))
                        .toList(),
                Map.of());
    }
}
