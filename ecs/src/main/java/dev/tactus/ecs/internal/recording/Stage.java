package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.plan.Declaration;
import dev.tactus.ecs.internal.schedule.Witness;
import dev.tactus.ecs.internal.snapshot.Archivist;
import dev.tactus.ecs.internal.snapshot.Image;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Resource;
import java.util.List;

/** What recording and replaying need of a world. */
public interface Stage {
    Store store();

    /** In running order. */
    List<Declaration> systems();

    Archivist archivist();

    /** Restores as a host does, with the listeners told. {@code mayDiffer} names the assets that may have changed. */
    void restore(Image image, List<Resource<?>> mayDiffer);

    /** Runs one tick with this witness. */
    void step(Witness witness);
}
