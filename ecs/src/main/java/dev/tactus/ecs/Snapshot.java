package dev.tactus.ecs;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.ecs.internal.snapshot.DecodedSnapshot;
import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.SnapshotReader;
import dev.tactus.ecs.internal.snapshot.SnapshotWriter;
import dev.tactus.ecs.resource.SnapshotException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * A saved world, in a buffer that can be filled again and again. Any number of worlds and threads can restore it at
 * once, as long as none saves into it.
 */
public final class Snapshot {
    final SnapshotImage image;

    /** An empty snapshot, for {@link World#save}. */
    public Snapshot() {
        this(new SnapshotImage());
    }

    private Snapshot(SnapshotImage image) {
        this.image = image;
    }

    /**
     * Reads a file that {@link #write} made.
     *
     * @throws SnapshotException if the file is damaged, is no snapshot, or has a newer format
     */
    public static Snapshot read(Path file) throws IOException {
        return new Snapshot(SnapshotReader.read(file));
    }

    /** Writes a versioned, checksummed file. An old file of that name stays whole until the new one is. */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, out -> new SnapshotWriter().write(image, out));
        image.noteFiled();
    }

    /** The size of its values, which is about that of its file. */
    public long sizeBytes() {
        return image.sizeBytes();
    }

    /**
     * An entity's values for reading by eye, or none if it is not alive. The keys are {@code prefab}, each field as in
     * {@code tactus.position.x}, each tag, each list with its size, and its items as in {@code tactus.corner[0].x}. A
     * value is a Boolean, Long, Float, Double or String.
     */
    public Map<String, Object> fieldsOf(long entity) {
        return new DecodedSnapshot(image).fieldsOf(entity);
    }

    /** How many ticks the world had run. */
    public long tick() {
        return image.tick();
    }
}
