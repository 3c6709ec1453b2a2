package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tiled.ProjectSearch;
import dev.tactus.scenarios.formats.tiled.TiledMap;
import dev.tactus.scenarios.formats.tiled.TiledOptions;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a map of any format, which its content gives away. */
public final class MapFile {
    private MapFile() {}

    /** Without {@code walls} the usual names block, and without a {@code project} it is looked for. */
    public static TiledMap read(Path file, Optional<List<String>> walls, Optional<Path> project) {
        TextFile text = text(file);
        if (!TiledMap.isOne(text)) {
            return movingAi(text, walls, project.isPresent());
        }
        Function<String, TextFile> neighbours = neighboursOf(file);
        Optional<TiledOptions.Project> types = project.map(
                        named -> new TiledOptions.Project(text(named), neighboursOf(named)))
                .or(() -> TiledOptions.Project.found(ProjectSearch.find(file, neighbours), neighbours));
        return TiledMap.read(text, new TiledOptions(walls, types, neighbours));
    }

    /** A Moving AI map is one without objects, layers or a project. */
    public static TiledMap movingAi(TextFile file, Optional<List<String>> walls, boolean hasProject) {
        GridMap grid = MovingAiMap.read(file);
        if (walls.stream().flatMap(List::stream).anyMatch(name -> !name.isEmpty())) {
            throw new BadInputException(file.place(), "only a Tiled map has layers; leave the walls' layer out");
        }
        if (hasProject) {
            throw new BadInputException(file.place(), "only a Tiled map has a project; leave it out");
        }
        return new TiledMap(grid, List.of(), List.of());
    }

    private static Function<String, TextFile> neighboursOf(Path file) {
        return path -> {
            try {
                return text(file.resolveSibling(path.replace('\\', '/')));
            } catch (InvalidPathException bad) {
                throw new BadInputException(
                        Place.of(file), Spelling.quote(path) + " is no path here: " + bad.getReason());
            }
        };
    }

    private static TextFile text(Path file) {
        return TextFile.read(file, MovingAiMap.MAX_MEBIBYTES);
    }
}
