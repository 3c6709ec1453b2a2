package dev.tactus.systems.ik;

import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link PoseModule} prepared for ticks.
 *
 * @param settings by the index of a field of {@link Rigged}, with NaN where it has none
 */
record CompiledModule(
        List<FlattenedItem> layers, List<FlattenedItem> modifiers, List<PoseModule.Part> parts, FloatList settings) {
    /** Whether an entity has room for it, once all that is fading out is gone. */
    boolean fits(RigRegistry registry, Rows rows, int row) {
        Lists order = rows.read(Modifier.LIST);
        for (int i = 0; i < modifiers.size(); i++) {
            ListComponent<?> type = modifiers.get(i).type;
            int needed = rows.read(type).size(row)
                    - countLeaving(
                            order, row, Modifier.LEAVING, Modifier.KIND, registry.kindNames[registry.indexOf(type)]);
            for (int other = 0; other < modifiers.size(); other++) {
                needed += modifiers.get(other).type.equals(type) ? 1 : 0;
            }
            if (needed > type.reserve()) {
                return false;
            }
        }
        Lists worn = rows.read(AnimationLayer.LIST);
        return order.size(row) - countLeaving(order, row, Modifier.LEAVING, null, 0) + modifiers.size()
                        <= Modifier.LIST.reserve()
                && worn.size(row) - countLeaving(worn, row, AnimationLayer.LEAVING, null, 0) + layers.size()
                        <= AnimationLayer.LIST.reserve();
    }

    /** The first item that is leaving and, if a field is given, has this value in it. Otherwise -1. */
    static int leaving(Lists items, int row, BooleanField leaving, @Nullable IntField field, int value) {
        for (int item = 0; item < items.size(row); item++) {
            if (isLeaving(items, items.start(row) + item, leaving, field, value)) {
                return item;
            }
        }
        return -1;
    }

    private static int countLeaving(Lists items, int row, BooleanField leaving, @Nullable IntField field, int value) {
        int count = 0;
        for (int item = 0; item < items.size(row); item++) {
            count += isLeaving(items, items.start(row) + item, leaving, field, value) ? 1 : 0;
        }
        return count;
    }

    private static boolean isLeaving(Lists items, int at, BooleanField leaving, @Nullable IntField field, int value) {
        return items.read(leaving)[at] && (field == null || items.read(field)[at] == value);
    }
}
