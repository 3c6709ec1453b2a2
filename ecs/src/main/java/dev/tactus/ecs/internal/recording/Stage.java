package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.plan.Declaration;
import dev.tactus.ecs.internal.schedule.Witness;
import dev.tactus.ecs.internal.snapshot.Archivist;
import dev.tactus.ecs.internal.snapshot.Image;
import dev.tactus.ecs.internal.store.Store;
import java.util.List;

/** What recording and replaying need of a world. */
public interface Stage {
    Store store();

    /** In running order. */
    List<Declaration> systems();

    Archivist archivist();

    /** Restores as a host does, with the listeners told. */
    void restore(Image image);

    /** Runs one tick with this witness. */
    void step(Witness witness);
}
