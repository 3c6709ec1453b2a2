package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Viewer;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/**
 * Gives each subject a character of its own. The world's {@link Owner}s hold all its state, so a restore or a restart
 * has nothing to rebuild.
 */
final class OwnedCharacters implements EntityAssignment {
    /** A host may disable the characters of those who are away. */
    private static final Query OWNED = Query.with(Owner.TYPE).optional(Disabled.TYPE);

    private static final Query FREE = Query.with(Viewer.TYPE).without(Owner.TYPE);

    private final World world;
    private final Admission admission;

    OwnedCharacters(World world, Admission admission) {
        this.world = world;
        this.admission = admission;
    }

    @Override
    public OptionalLong take(long subject) {
        if (find(subject, false) != Entities.NONE) {
            return OptionalLong.of(find(subject, true));
        }
        long viewer = firstFree().orElseGet(() -> admission.newViewer(world));
        if (!world.isAlive(viewer) || belongsToAnother(viewer, subject)) {
            return OptionalLong.empty();
        }
        world.set(viewer, new Owner(subject, true));
        return OptionalLong.of(viewer);
    }

    @Override
    public long follow(long subject, long entity) {
        boolean stays = world.has(entity, Owner.TYPE)
                && world.get(entity, Owner.SUBJECT) == subject
                && world.get(entity, Owner.SEATED);
        return stays ? entity : find(subject, true);
    }

    /** The entity that the subject leaves stays its own. */
    void seat(long subject, long entity) {
        if (entity != Entities.NONE) {
            requireSeat(entity, subject);
        }
        for (long left = find(subject, true); left != Entities.NONE; left = find(subject, true)) {
            world.set(left, Owner.SEATED, false);
        }
        if (entity != Entities.NONE) {
            world.set(entity, new Owner(subject, true));
        }
    }

    void forEachOwned(LongConsumer action) {
        for (Cursor rows = world.query(OWNED); rows.next(); ) {
            for (int i = rows.from(); i < rows.to(); i++) {
                action.accept(rows.entities()[i]);
            }
        }
    }

    /** By index, since taking one changes the order of the rows. */
    private OptionalLong firstFree() {
        long first = Entities.NONE;
        for (Cursor rows = world.query(FREE); rows.next(); ) {
            for (int i = rows.from(); i < rows.to(); i++) {
                if (first == Entities.NONE || Entities.index(rows.entities()[i]) < Entities.index(first)) {
                    first = rows.entities()[i];
                }
            }
        }
        return first == Entities.NONE ? OptionalLong.empty() : OptionalLong.of(first);
    }

    private void requireSeat(long entity, long subject) {
        if (!world.has(entity, Networked.TYPE)) {
            throw new IllegalArgumentException("No client can be seated in " + Entities.describe(entity)
                    + ", which is gone or is not networked; give a living entity with Networked.");
        }
        if (belongsToAnother(entity, subject)) {
            throw new IllegalArgumentException(Entities.describe(entity)
                    + " belongs to another subject; to give it away, call world.remove(entity, Owner.TYPE) first.");
        }
    }

    private boolean belongsToAnother(long entity, long subject) {
        return world.has(entity, Owner.TYPE) && world.get(entity, Owner.SUBJECT) != subject;
    }

    private long find(long subject, boolean onlySeated) {
        for (Cursor rows = world.query(OWNED); rows.next(); ) {
            long[] subjects = rows.read(Owner.SUBJECT);
            boolean[] seated = rows.read(Owner.SEATED);
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                if (subjects[i] == subject && (seated[i] || !onlySeated)) {
                    return rows.entities()[i];
                }
            }
        }
        return Entities.NONE;
    }
}
