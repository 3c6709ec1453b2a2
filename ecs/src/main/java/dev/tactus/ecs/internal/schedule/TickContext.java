package dev.tactus.ecs.internal.schedule;

import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.internal.command.CommandLog;
import dev.tactus.ecs.internal.command.CommandRecorder;
import dev.tactus.ecs.internal.command.ReasonRing;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.view.CursorPool;
import dev.tactus.ecs.internal.view.EntityAccess;
import dev.tactus.ecs.internal.view.Permissions;
import dev.tactus.ecs.internal.view.RowView;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import java.util.IdentityHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One system's tick on one thread. */
final class TickContext extends EntityAccess implements Tick {
    final RowView ownRows;
    final CommandRecorder recorder;

    private @Nullable ReasonRing reasons;
    private int systemId;
    private final float seconds;
    private final IdentityHashMap<Scratch<?>, Object> scratches = new IdentityHashMap<>(2);
    private final Query[] queries;
    private final CursorPool[] cursors;

    TickContext(Store store, SystemDeclaration system, Permissions permissions, CommandLog log, float seconds) {
        super(store, permissions);
        this.seconds = seconds;
        ownRows = new RowView(store.registry, permissions, true);
        recorder = new CommandRecorder(store, permissions, log, system.name);
        for (Scratch<?> key : system.usedScratch()) scratches.put(key, key.create());
        queries = system.declaredQueries().toArray(Query[]::new);
        cursors = Stream.of(queries)
                .map(query -> new CursorPool(store, permissions, query))
                .toArray(CursorPool[]::new);
    }

    void begin(Task task) {
        for (CursorPool pool : cursors) pool.releaseAll();
        task.commands.clear();
        recorder.begin(task.commands);
        systemId = task.job.id;
        reasons = task.reasons;
        if (reasons != null) reasons.clear();
    }

    @Override
    public Reason.Values explain(long entity, Reason reason) {
        return reasons == null ? ReasonRing.IGNORED : reasons.add(store.tick, systemId, entity, reason);
    }

    @Override
    protected void requireAccess() {
        // The scheduler hands this object to the right thread at the right time.
    }

    @Override
    public long number() {
        return store.tick;
    }

    @Override
    public float seconds() {
        return seconds;
    }

    @Override
    public Commands commands() {
        return recorder;
    }

    @Override
    @SuppressWarnings("unchecked") // Each value was made by its key.
    public <T> T scratch(Scratch<T> key) {
        Object memory = scratches.get(key);
        if (memory == null) throw permissions.undeclared("uses scratch memory", "uses(scratch)");
        return (T) memory;
    }

    @Override
    public void reportGrowth(String name, int capacity) {
        store.growth.report(name, capacity);
    }

    @Override
    public Cursor query(Query query) {
        for (int i = 0; i < queries.length; i++) {
            if (queries[i].equals(query)) return cursors[i].start();
        }
        throw permissions.undeclared("queries " + query.required(), "queries(query)");
    }
}
