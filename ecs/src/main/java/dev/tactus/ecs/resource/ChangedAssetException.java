package dev.tactus.ecs.resource;

/** A snapshot was made with another map or other asset. A host can restore it all the same, by naming that asset. */
public final class ChangedAssetException extends SnapshotException {
    private final String asset;

    public ChangedAssetException(String asset) {
        super("cannot restore the snapshot: it was made with another \"" + asset
                + "\"; give this world the same one, or accept the change with restore(snapshot, List.of(resource))");
        this.asset = asset;
    }

    /** The resource's name. */
    public String asset() {
        return asset;
    }
}
