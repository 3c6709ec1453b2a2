package dev.tactus.scenarios.formats;

import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Rig;
import dev.tactus.scenarios.formats.rigs.RigFile;
import dev.tactus.scenarios.input.Place;
import java.util.function.Function;

/** How the bytes of a file become an asset of some type. */
public record AssetFormat(String name, int maxMebibytes, Parser parser) {
    /** {@code neighbours} gives the files that this one names, by relative paths. */
    @FunctionalInterface
    public interface Parser {
        Object parse(Place place, byte[] bytes, Object options, Function<String, byte[]> neighbours);
    }

    public static AssetFormat of(Class<?> type) {
        if (type != Rig.class) throw new IllegalArgumentException("no file format gives a " + type.getName());
        return new AssetFormat(
                "rig",
                RigFile.MAX_MEBIBYTES,
                (place, bytes, options, neighbours) -> RigFile.of(place, bytes, (BvhPositions) options, neighbours)
                        .rig());
    }
}
