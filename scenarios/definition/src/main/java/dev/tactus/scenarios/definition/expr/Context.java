package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What expressions are evaluated in: one world, and the entity or event that an aggregate is at. */
public final class Context {
    final World world;

    /** The rows that an aggregate over entities is walking. */
    @Nullable
    Rows rows;

    int row;

    /** The entity for which an {@code all} was last false. */
    long counterexample;

    public Context(World world) {
        this.world = world;
    }

    public boolean isOf(World other) {
        return world.equals(other);
    }

    public boolean holds(Expression condition) {
        counterexample = Entities.NONE;
        return condition.in(this) != 0;
    }

    /** After a condition that did not hold: an entity that is to blame, or {@link Entities#NONE}. */
    public long counterexample() {
        return counterexample;
    }

    /** For a part that can be false without making the whole false. */
    double withoutBlame(Expression part) {
        long before = counterexample;
        double value = part.in(this);
        counterexample = before;
        return value;
    }

    double either(Expression first, Expression second) {
        long before = counterexample;
        if (first.in(this) == 0 && second.in(this) == 0) {
            return 0;
        }
        counterexample = before;
        return 1;
    }

    Rows rows() {
        return Objects.requireNonNull(rows);
    }
}
