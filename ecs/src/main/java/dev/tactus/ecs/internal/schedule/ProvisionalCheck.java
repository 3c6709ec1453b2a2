package dev.tactus.ecs.internal.schedule;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Columns;
import dev.tactus.ecs.internal.store.ListPool;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.internal.view.Permission;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a provisional handle in a column. Its value depends on how rows were split, so it would make the hash depend
 * on the threads. Only a system that has just spawned, and that writes entity fields, pays for the scan.
 */
final class ProvisionalCheck {
    private final Store store;
    private final LongField[] fields;

    ProvisionalCheck(Store store, SystemDeclaration system) {
        this.store = store;
        this.fields = system.granted(Permission.WRITE).stream()
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.kind() == FieldKind.ENTITY)
                .toArray(LongField[]::new);
    }

    void run() {
        for (LongField field : fields) {
            BoundType type = store.registry.bind(field.owner());
            for (Table table : store.tables.all()) {
                if (table.has(type)) scan(table.columns(type), table.size(), type.pool, field);
            }
        }
    }

    private static void scan(Columns columns, int rows, @Nullable ListPool pool, LongField field) {
        if (pool == null) {
            refuseAny(columns.array(field), 0, rows, field);
            return;
        }
        for (int row = 0; row < rows; row++) {
            refuseAny(pool.columns.array(field), ListPool.start(columns, row), ListPool.size(columns, row), field);
        }
    }

    private static void refuseAny(long[] entities, int from, int count, LongField field) {
        for (int i = from; i < from + count; i++) {
            if (entities[i] < 0) {
                throw new IllegalStateException("it wrote a provisional handle to " + field
                        + "; set that with commands.edit or commands.append.");
            }
        }
    }
}
