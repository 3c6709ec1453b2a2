package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.schedule.TickObserver;
import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.Snapshotter;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Resource;
import java.util.List;

/** What recording and replaying need of a world. */
public interface RecordedWorld {
    Store store();

    /** In running order. */
    List<SystemDeclaration> systems();

    Snapshotter snapshotter();

    /** Restores as a host does, with the listeners told. {@code mayDiffer} names the assets that may have changed. */
    void restore(SnapshotImage image, List<Resource<?>> mayDiffer);

    /** Runs one tick with this observer. */
    void step(TickObserver observer);
}
