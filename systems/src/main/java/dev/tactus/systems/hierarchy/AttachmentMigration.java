package dev.tactus.systems.hierarchy;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.migration.SavedEntity;
import dev.tactus.ecs.migration.SavedWorld;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** In version 1 of the hierarchy's data, an attachment could outlive its carrier, and carriers could form a cycle. */
final class AttachmentMigration {
    private static final String TYPE = "tactus.attachment";
    private static final String CARRIER = "carrier";

    private AttachmentMigration() {}

    /** Takes those carriers away, so that every entity stays where it was saved. */
    static void detach(SavedWorld saved) {
        Set<Long> alive = new HashSet<>();
        saved.entities().forEach(entity -> alive.add(entity.handle()));
        Map<Long, Long> carriers = new HashMap<>();
        for (SavedEntity entity : saved.entitiesWith(TYPE)) {
            long carrier = (Long) entity.get(TYPE).get(CARRIER);
            long top = carrier;
            while (carriers.containsKey(top)) top = carriers.get(top);
            if (alive.contains(carrier) && top != entity.handle()) carriers.put(entity.handle(), carrier);
            else entity.get(TYPE).set(CARRIER, Entities.NONE);
        }
    }
}
