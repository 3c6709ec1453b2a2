package dev.tactus.scenarios.definition;

import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;

/**
 * A value for a param or a dotted path.
 *
 * @param value its text, its place, and the folder that a path in it is relative to
 * @param fromFlag whether the text has yet to be read as YAML
 */
public record ValueOverride(String key, Node.Scalar value, boolean fromFlag) {
    public static ValueOverride ofFlag(String flag, String key, String value) {
        return new ValueOverride(
                key, new Node.Scalar(Place.of(flag + " " + key + "=" + value), value, true, Path.of("")), true);
    }
}
