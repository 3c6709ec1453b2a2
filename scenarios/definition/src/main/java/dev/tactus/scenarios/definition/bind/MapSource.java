package dev.tactus.scenarios.definition.bind;

import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.formats.maps.MapFile;
import dev.tactus.scenarios.formats.maps.MovingAiMap;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tiled.ProjectSearch;
import dev.tactus.scenarios.formats.tiled.TiledMap;
import dev.tactus.scenarios.formats.tiled.TiledOptions;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A scenario's map file and its settings. All that it reads goes through the assets, so a recording carries it. */
record MapSource(Node.Scalar file, Optional<List<String>> walls, Optional<Node.Scalar> project, Assets assets) {
    private static final Assets.Kind<TextFile> PROJECT =
            new Assets.Kind<>("project", MovingAiMap.MAX_MEBIBYTES, TextFile.class, TextFile::of);

    TiledMap load() {
        Optional<TiledOptions.Project> named =
                project.map(name -> new TiledOptions.Project(assets.load(name, PROJECT), neighboursOf(name)));
        return assets.load(
                file,
                List.of(walls, named.map(TiledOptions.Project::file)),
                "map",
                MovingAiMap.MAX_MEBIBYTES,
                TiledMap.class,
                (place, bytes) -> parse(TextFile.of(place, bytes), named));
    }

    private TiledMap parse(TextFile text, Optional<TiledOptions.Project> named) {
        if (!TiledMap.isOne(text)) {
            return MapFile.movingAi(text, walls, named.isPresent());
        }
        Function<String, TextFile> neighbours = neighboursOf(file);
        if (named.isPresent()) {
            return TiledMap.read(text, new TiledOptions(walls, named, neighbours));
        }
        // Only the first release stored a Tiled map without having looked for its project.
        return assets.search(file, "project", map -> ProjectSearch.find(map, neighbours))
                .map(path -> new TiledOptions(walls, TiledOptions.Project.found(path, neighbours), neighbours))
                .map(options -> TiledMap.read(text, options))
                .orElseGet(() -> TiledMap.readAsFirstRelease(text, new TiledOptions(walls, named, neighbours)));
    }

    private Function<String, TextFile> neighboursOf(Node.Scalar owner) {
        return path -> TextFile.of(
                Place.of(path), assets.beside(owner, path, "tileset, template or types", MovingAiMap.MAX_MEBIBYTES));
    }
}
