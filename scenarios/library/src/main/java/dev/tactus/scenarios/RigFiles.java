package dev.tactus.scenarios;

import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Rig;
import dev.tactus.scenarios.formats.rigs.RigFile;
import java.nio.file.Path;

/** Reads skeletons and clips from BVH, glTF and GLB files. */
public final class RigFiles {
    /** What the position channels of a BVH file mean. The file does not say. */
    public enum Positions {
        /** They add to a joint's offset. */
        ADD,
        /** They take its place. */
        REPLACE,
        /** Whichever of the two keeps the bones at the lengths of their offsets. */
        AUTO
    }

    private RigFiles() {}

    /** Like {@link #read(Path, Positions)}, with {@link Positions#AUTO}. */
    public static Rig read(Path file) {
        return read(file, Positions.AUTO);
    }

    /**
     * Reads a rig in the file's own units and axes; see {@link Rig#framed}.
     *
     * @throws dev.tactus.scenarios.input.BadInputException if it is missing or wrong, with the place
     */
    public static Rig read(Path file, Positions positions) {
        return RigFile.read(file, BvhPositions.valueOf(positions.name())).rig();
    }
}
