package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.map.Heights;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.formats.maps.HeightImage;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.util.List;
import java.util.Map;

/** Reads a map's {@code heights}: hills from a seed, or a greyscale image. */
final class HeightBinder {
    private static final List<String> KEYS = List.of("height", "seed", "apart", "image");
    private static final Assets.Kind<HeightImage> IMAGE =
            new Assets.Kind<>("image", HeightImage.MAX_MEBIBYTES, HeightImage.class, HeightImage::read);
    private static final double DEFAULT_APART = 24;
    private static final double MAX_METRES = 1e6;

    private final Checker check;
    private final Assets assets;

    HeightBinder(Checker check, Assets assets) {
        this.check = check;
        this.assets = assets;
    }

    static Map<String, Object> schema() {
        Map<String, Object> metres =
                ScenarioSchema.orParam(Json.object("type", "number", "minimum", 0, "maximum", MAX_METRES));
        return ScenarioSchema.closed(
                Json.object(
                        "height",
                        metres,
                        "seed",
                        ScenarioSchema.orParam(Json.object("type", "integer")),
                        "apart",
                        metres,
                        "image",
                        ScenarioSchema.TEXT),
                "height");
    }

    /** The map stays flat where there is a mistake. */
    GridMap raise(GridMap map, Node node) {
        Node.Mapping spec = check.mapping(node, "heights", KEYS);
        float height = check.required(spec, "height", "heights")
                .flatMap(value -> check.number(value, "height", 0, MAX_METRES))
                .orElse(0.0)
                .floatValue();
        Node image = spec.get("image").orElse(null);
        if (image == null) {
            long seed = spec.get("seed")
                    .flatMap(value -> check.whole(value, "seed", Long.MIN_VALUE, Long.MAX_VALUE))
                    .orElse(0L);
            double apart = spec.get("apart")
                    .flatMap(value -> check.number(value, "apart", 0.001, MAX_METRES))
                    .orElse(DEFAULT_APART);
            return map.withHeights(Heights.hills(seed, height, apart / map.cellSize()));
        }
        if (spec.get("seed").isPresent() || spec.get("apart").isPresent()) {
            check.mistakes.add(
                    node.place(),
                    "heights come from an \"image\" or from a \"seed\" and \"apart\"; remove one of the two");
        }
        return check.scalar(image, "image")
                .flatMap(name -> check.mistakes.attempt(() -> assets.load(name, IMAGE)))
                .map(greys -> map.withHeights(
                        (column, row) -> height * greys.at((double) column / map.width(), (double) row / map.height())))
                .orElse(map);
    }
}
