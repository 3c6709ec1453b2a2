package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.internal.maps.CellRows;
import dev.tactus.scenarios.internal.maps.MovingAiMap;
import dev.tactus.scenarios.internal.text.TextFile;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.util.List;
import java.util.Optional;

/** Reads {@code map}: a file, or rows written in place. */
final class MapBinder {
    static final List<String> KEYS = List.of("file", "rows", "cellSize");

    private static final Assets.Kind<GridMap> FILE = new Assets.Kind<>(
            "map",
            MovingAiMap.MAX_MEBIBYTES,
            GridMap.class,
            (place, bytes) -> MovingAiMap.read(TextFile.of(place, bytes)));

    private final Checker check;
    private final Assets assets;

    MapBinder(Checker check, Assets assets) {
        this.assets = assets;
        this.check = check;
    }

    /** A single value is short for {@code {file: value}}. */
    Optional<GridMap> bind(Node node) {
        if (node instanceof Node.Scalar || node instanceof Node.Broken) return fromFile(node);
        Node.Mapping spec = check.mapping(node, "map", KEYS);
        if (spec.get("file").isPresent() == spec.get("rows").isPresent()) {
            check.mistakes.add(node.place(), "a map has either a \"file\" or \"rows\"; give exactly one");
            return Optional.empty();
        }
        Optional<GridMap> map = spec.get("file")
                .flatMap(this::fromFile)
                .or(() -> spec.get("rows").flatMap(this::fromRows));
        Optional<Node> sizeNode = spec.get("cellSize");
        if (sizeNode.isEmpty()) return map;
        Optional<Double> size = check.number(sizeNode.get(), "cellSize");
        try {
            return map.flatMap(grid -> size.map(metres -> grid.withCellSize(metres.floatValue())));
        } catch (IllegalArgumentException bad) {
            check.mistakes.add(sizeNode.get().place(), "cellSize: " + bad.getMessage());
            return Optional.empty();
        }
    }

    private Optional<GridMap> fromFile(Node node) {
        return check.scalar(node, "map").flatMap(name -> check.mistakes.attempt(() -> assets.load(name, FILE)));
    }

    private Optional<GridMap> fromRows(Node node) {
        List<Node> items = check.list(node, "rows");
        List<String> rows = items.stream()
                .flatMap(item -> check.text(item, "a row (quote it)").stream())
                .toList();
        if (!(node instanceof Node.Sequence) || rows.size() < items.size()) return Optional.empty();
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        if (width == 0 || width > GridMap.MAX_SIDE || rows.size() > GridMap.MAX_SIDE) {
            check.mistakes.add(
                    node.place(),
                    "a map has 1 to " + GridMap.MAX_SIDE + " cells a side, not " + width + " x " + rows.size());
            return Optional.empty();
        }
        return check.mistakes.attempt(
                () -> CellRows.toMap(rows, width, row -> ((Node.Scalar) items.get(row)).firstCharacter()));
    }
}
