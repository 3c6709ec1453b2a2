package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small files for tests. */
final class Samples {
    static final String MAP = """
            type octile
            height 3
            width 5
            map
            ..@..
            ..@.G
            T...S
            """;

    static final String SCENARIO = """
            version: 1
            ticks: 40
            params:
              pace: {type: number, default: 3, min: 0, max: 10}
            map: {file: my yard.map}
            plugins: {navigation: {lanes: 2}}
            prefabs:
              base:
                body: {radius: 0.2}
                walker: {speed: $pace}
                goal: {x: 4.5, z: 0.5}
              scout:
                extends: base
                goal: {z: 1.5}
            spawns:
              first: {prefab: base, at: [0.5, 0.5]}
              others: {prefab: scout, count: 3, at: anywhere}
            """;

    static final String BVH = """
HIERARCHY
ROOT hip {
  OFFSET 0 5 0
  CHANNELS 4 Xposition Yposition Zposition Zrotation
  JOINT my knee {
    OFFSET 0 -2 0
    CHANNELS 1 Xrotation
    JOINT ankle {
      OFFSET 0 -1 0
      End Site { OFFSET 0 0 1 }
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.5
0 0 0 0 0
1 0 0 90 90
""";

    static final String QUERIES = "version 1\n0\tsome old/path.map\t5\t3\t0\t0\t4\t0\t6.8\n0 x.map 5 3 0 0 2 0 0\n";

    static final String TMJ = """
        {"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "infinite": false,
         "tilesets": [{"firstgid": 1, "name": "a", "tiles": [{"id": 1, "properties": [{"name": "cost", "type": "float", "value": 2}]}]}],
         "layers": [{"type": "tilelayer", "name": "rocks", "width": 2, "height": 2, "data": [0, 1, 0, 0]},
          {"type": "group", "name": "g", "layers": [{"type": "tilelayer", "name": "mud", "width": 2, "height": 2, "encoding": "base64", "data": "AgAAAAAAAAAAAAAAAAAAAA=="}]},
          {"type": "objectgroup", "name": "o", "objects": [{"id": 1, "name": "z", "type": "excluded", "x": 1, "y": 1, "rotation": 30,
           "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]}]}]}
        """;

    static final String GLTF = """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
         "nodes": [{"name": "hip", "children": [1]}, {"name": "knee", "translation": [0, -1, 0], "scale": [1, 1, 1]}],
         "skins": [{"joints": [0, 1]}],
         "buffers": [{"byteLength": 40, "uri": "data:application/octet-stream;base64,AAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAIA/AAAAAA=="}],
         "bufferViews": [{"buffer": 0, "byteLength": 8}, {"buffer": 0, "byteOffset": 8, "byteLength": 32}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
          {"bufferView": 1, "componentType": 5126, "count": 2, "type": "VEC4"}],
         "animations": [{"name": "kick", "samplers": [{"input": 0, "output": 1, "interpolation": "LINEAR"}],
          "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]}]}
        """;

    private Samples() {}

    /** One of the outside files. Without them, the test is skipped. */
    static Path outside(String name) {
        String data = System.getProperty("tactus.data", "");
        assumeTrue(!data.isEmpty(), "the outside files are not at hand; give their folder with -Dtactus.data=DIR");
        return Path.of(System.getProperty("tactus.startFolder", ""))
                .resolve(data)
                .resolve(name);
    }

    /** Writes the map, and beside it a scenario with each {@code edits[i]} replaced by {@code edits[i + 1]}. */
    static Path scenario(Path folder, String... edits) throws IOException {
        String text = SCENARIO;
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).contains(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        Files.writeString(folder.resolve("my yard.map"), MAP);
        return Files.writeString(folder.resolve("yard.yaml"), text);
    }
}
