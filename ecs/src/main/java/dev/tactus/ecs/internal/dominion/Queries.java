package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;

/** Dominion's queries, by arity. The two families differ only for one class, since a tuple's entity costs nothing. */
public abstract class Queries implements Dominion {
    Queries() {}

    /** The repository, unless the adapter is closed. */
    abstract EntityRepository open();

    @Override
    public final <E extends Entity> Results<E> findAllEntities() {
        return new QueryResults<>(open(), Tuples::entities);
    }

    @Override
    public final <A> Results<A> findCompositionsWith(Class<A> a) {
        return new QueryResults<>(open(), Tuples::bare, a);
    }

    @Override
    public final <A, B> Results<Results.With2<A, B>> findCompositionsWith(Class<A> a, Class<B> b) {
        return findEntitiesWith(a, b);
    }

    @Override
    public final <A, B, C> Results<Results.With3<A, B, C>> findCompositionsWith(Class<A> a, Class<B> b, Class<C> c) {
        return findEntitiesWith(a, b, c);
    }

    @Override
    public final <A, B, C, D> Results<Results.With4<A, B, C, D>> findCompositionsWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d) {
        return findEntitiesWith(a, b, c, d);
    }

    @Override
    public final <A, B, C, D, E> Results<Results.With5<A, B, C, D, E>> findCompositionsWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e) {
        return findEntitiesWith(a, b, c, d, e);
    }

    @Override
    public final <A, B, C, D, E, F> Results<Results.With6<A, B, C, D, E, F>> findCompositionsWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f) {
        return findEntitiesWith(a, b, c, d, e, f);
    }

    @Override
    public final <A> Results<Results.With1<A>> findEntitiesWith(Class<A> a) {
        return new QueryResults<>(open(), Tuples::with1, a);
    }

    @Override
    public final <A, B> Results<Results.With2<A, B>> findEntitiesWith(Class<A> a, Class<B> b) {
        return new QueryResults<>(open(), Tuples::with2, a, b);
    }

    @Override
    public final <A, B, C> Results<Results.With3<A, B, C>> findEntitiesWith(Class<A> a, Class<B> b, Class<C> c) {
        return new QueryResults<>(open(), Tuples::with3, a, b, c);
    }

    @Override
    public final <A, B, C, D> Results<Results.With4<A, B, C, D>> findEntitiesWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d) {
        return new QueryResults<>(open(), Tuples::with4, a, b, c, d);
    }

    @Override
    public final <A, B, C, D, E> Results<Results.With5<A, B, C, D, E>> findEntitiesWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e) {
        return new QueryResults<>(open(), Tuples::with5, a, b, c, d, e);
    }

    @Override
    public final <A, B, C, D, E, F> Results<Results.With6<A, B, C, D, E, F>> findEntitiesWith(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f) {
        return new QueryResults<>(open(), Tuples::with6, a, b, c, d, e, f);
    }
}
