package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.TextFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a map is read with, beside its own text.
 *
 * @param walls the layers and groups that block, in place of those with the usual names
 * @param project where its classes and enums are declared
 * @param neighbours gives its tilesets and templates, by their paths from its folder
 */
public record TiledOptions(
        Optional<List<String>> walls, Optional<TiledOptions.Project> project, Function<String, TextFile> neighbours) {
    public TiledOptions {
        // An empty name is how a flag or a param says "none".
        walls = walls.map(
                names -> names.stream().filter(name -> !name.isEmpty()).toList());
    }

    /** A project file, and the files that it names by their paths from its own folder. */
    public record Project(TextFile file, Function<String, TextFile> neighbours) {
        /** The one at a path that {@link ProjectSearch} gave. */
        public static Optional<Project> found(String project, Function<String, TextFile> besideMap) {
            return project.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Project(
                            besideMap.apply(project), path -> besideMap.apply(LinkedFiles.resolve(project, path))));
        }
    }
}
