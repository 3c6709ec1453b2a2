package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.input.Place;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** An object of one of the classes that Tactus knows, in cells. It is immutable. */
public final class TiledObject {
    final String id;
    final String name;
    final Place place;
    final ObjectShape shape;

    /** By name, in any letter case. */
    final Map<String, Property> properties;

    private final Kind kind;

    /** The classes, whose names count without regard to case. */
    public enum Kind {
        ZONE,
        SPAWN,
        PATROL,
        SMART_OBJECT;

        private static final Pattern SEPARATORS = Pattern.compile("[ _-]");

        static Optional<Kind> of(String className) {
            String word = SEPARATORS.matcher(className).replaceAll("");
            return Stream.of(values())
                    .filter(kind -> kind.name().replace("_", "").equalsIgnoreCase(word))
                    .findAny();
        }
    }

    TiledObject(Kind kind, Element element, ObjectShape shape, Properties inherited) {
        this.kind = kind;
        this.shape = shape;
        id = element.get("id");
        name = element.get("name");
        place = element.place;
        properties = inherited.values();
        if (kind == Kind.ZONE && rule().equals("none") && inherited.blocked().orElse(false)) {
            properties.put("rule", new Property.Text("wall", false, place));
        }
    }

    public Kind kind() {
        return kind;
    }

    /** That of the box round it. */
    public Vector2d middle() {
        return shape.middle();
    }

    /** Of a zone. */
    public String rule() {
        return properties.get("rule") instanceof Property.Text rule
                        && !rule.text().isEmpty()
                ? rule.text().toLowerCase(Locale.ROOT)
                : "none";
    }
}
