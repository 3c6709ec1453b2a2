package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which layers block and what they cost, from the {@code walls} setting and their names and properties. */
final class LayerRules {
    private static final Pattern USUAL_WALLS = Pattern.compile("(?i)\\s*(wall|collision|obstacle)s?\\s*");

    private final IdentityHashMap<Element, Rule> rules = new IdentityHashMap<>();

    /** What blocks in a layer, beside the tiles and objects whose own {@code blocked} is true. */
    enum Blocks {
        NOTHING,
        COLLISION_SHAPES,
        ALL
    }

    /** A cost of 0 is none. */
    record Rule(Blocks blocks, float cost) {
        /** Of a tile or object with this property {@code blocked}. */
        boolean blocks(Optional<Boolean> blocked, boolean hasCollisionShapes) {
            return blocks == Blocks.ALL || blocked.orElse(hasCollisionShapes && blocks == Blocks.COLLISION_SHAPES);
        }
    }

    /** {@code walls} names layers and groups, in place of the usual names. */
    LayerRules(Element map, List<MapLayer> layers, Optional<List<String>> walls, CustomTypes types) {
        walls.ifPresent(names -> requireAll(names, map, layers));
        Set<String> named = new HashSet<>(walls.orElse(List.of()));
        Rule top = new Rule(Blocks.COLLISION_SHAPES, 0);
        for (MapLayer layer : layers) {
            Rule inherited = rules.getOrDefault(layer.element(), top);
            Properties properties = types.of("layer", layer.element());
            boolean usual = walls.isEmpty() && USUAL_WALLS.matcher(layer.name()).matches();
            Blocks blocks = named.contains(layer.name()) || named.contains(layer.path())
                    ? Blocks.ALL
                    : properties
                            .blocked()
                            .map(blocked -> blocked ? Blocks.ALL : Blocks.NOTHING)
                            .orElse(usual ? Blocks.ALL : inherited.blocks);
            Rule rule = new Rule(blocks, properties.cost().orElse(inherited.cost));
            rules.put(layer.element(), rule);
            if (layer.element().name.equals("group")) {
                layer.element().children.forEach(child -> rules.put(child, rule));
            }
        }
    }

    Rule of(MapLayer layer) {
        return Objects.requireNonNull(rules.get(layer.element()));
    }

    /** The end of a message. */
    static String list(List<MapLayer> layers) {
        return layers.isEmpty()
                ? "it has no layers"
                : layers.stream()
                        .map(layer -> Spelling.quote(layer.name()))
                        .distinct()
                        .collect(Collectors.joining(", ", "the layers are ", ""));
    }

    private static void requireAll(List<String> walls, Element map, List<MapLayer> layers) {
        Set<String> known = layers.stream()
                .flatMap(layer -> Stream.of(layer.name(), layer.path()))
                .collect(Collectors.toSet());
        for (String name : walls) {
            if (!known.contains(name)) {
                throw new BadInputException(
                        Place.of(map.place.source()),
                        "there is no layer " + Spelling.quote(name) + " for the walls; " + list(layers));
            }
        }
    }
}
