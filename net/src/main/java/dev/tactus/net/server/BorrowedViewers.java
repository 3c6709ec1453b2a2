package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.net.model.Viewer;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.OptionalLong;

/** Lends each viewer to one client that only measures. It marks no owner, since the link must not affect the world. */
final class BorrowedViewers implements EntityAssignment {
    private static final Query VIEWERS = Query.with(Viewer.TYPE);

    private final LongArrayList viewers = new LongArrayList();
    private int lent;

    BorrowedViewers(World world) {
        for (Cursor rows = world.query(VIEWERS); rows.next(); ) {
            viewers.addElements(viewers.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
    }

    int count() {
        return viewers.size();
    }

    @Override
    public OptionalLong take(long subject) {
        return lent < count() ? OptionalLong.of(viewers.getLong(lent++)) : OptionalLong.empty();
    }

    @Override
    public long follow(long subject, long entity) {
        return entity;
    }
}
