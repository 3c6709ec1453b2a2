package dev.tactus.ecs.resource;

/** A snapshot or recording is damaged, or does not fit the world. The world is left as it was. */
public sealed class SnapshotException extends RuntimeException permits ChangedAssetException {
    public SnapshotException(String message) {
        super(message);
    }

    public SnapshotException(String message, Throwable cause) {
        super(message, cause);
    }
}
