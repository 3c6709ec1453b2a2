package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Turns a walk's rows into Dominion's tuples. Each arity has a class of its own, so that the JIT sees one at a caller's
 * loop, and can leave the tuple unallocated.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A column holds only objects of its selected class.
abstract class Tuples<T> implements Iterator<T> {
    HostEntity[] entities;

    private final QueryIteration walk;

    // The window is copied here, since this object can live in registers and the walk cannot.
    private Object[][] columns;
    private long[] leftAt;
    private int row;
    private int end;
    private boolean ready;

    private Tuples(QueryIteration walk) {
        this.walk = walk;
        columns = walk.columns;
        entities = walk.entities;
        leftAt = walk.leftAt;
    }

    /** Once this has said yes, the row is given even if another thread removes it. */
    @Override
    public final boolean hasNext() {
        if (ready || (row < end && leftAt[row] == GroupSegment.PRESENT)) {
            ready = true;
        } else if (walk.seek(row)) {
            columns = walk.columns;
            entities = walk.entities;
            leftAt = walk.leftAt;
            row = walk.from;
            end = walk.end;
            ready = true;
        }
        return ready;
    }

    /** The next index into the columns and entities, which are valid only after this call. */
    final int take() {
        if (!ready && !hasNext()) throw new NoSuchElementException();
        ready = false;
        return row++;
    }

    final <C> C at(int column, int index) {
        return (C) columns[column][index];
    }

    static <E extends Entity> Iterator<E> entities(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public E next() {
                int row = take();
                return (E) entities[row];
            }
        };
    }

    static <A> Iterator<A> bare(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public A next() {
                return at(0, take());
            }
        };
    }

    static <A> Iterator<Results.With1<A>> with1(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With1<A> next() {
                int row = take();
                return new Results.With1<>(at(0, row), entities[row]);
            }
        };
    }

    static <A, B> Iterator<Results.With2<A, B>> with2(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With2<A, B> next() {
                int row = take();
                return new Results.With2<>(at(0, row), at(1, row), entities[row]);
            }
        };
    }

    static <A, B, C> Iterator<Results.With3<A, B, C>> with3(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With3<A, B, C> next() {
                int row = take();
                return new Results.With3<>(at(0, row), at(1, row), at(2, row), entities[row]);
            }
        };
    }

    static <A, B, C, D> Iterator<Results.With4<A, B, C, D>> with4(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With4<A, B, C, D> next() {
                int row = take();
                return new Results.With4<>(at(0, row), at(1, row), at(2, row), at(3, row), entities[row]);
            }
        };
    }

    static <A, B, C, D, E> Iterator<Results.With5<A, B, C, D, E>> with5(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With5<A, B, C, D, E> next() {
                int row = take();
                return new Results.With5<>(at(0, row), at(1, row), at(2, row), at(3, row), at(4, row), entities[row]);
            }
        };
    }

    static <A, B, C, D, E, F> Iterator<Results.With6<A, B, C, D, E, F>> with6(QueryIteration rows) {
        return new Tuples<>(rows) {
            @Override
            public Results.With6<A, B, C, D, E, F> next() {
                int row = take();
                return new Results.With6<>(
                        at(0, row), at(1, row), at(2, row), at(3, row), at(4, row), at(5, row), entities[row]);
            }
        };
    }
}
