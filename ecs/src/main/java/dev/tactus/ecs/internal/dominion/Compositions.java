package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Composition;

/** Prepared compositions and modifiers, by arity. Threads can share them. */
final class Compositions implements Composition {
    @Override
    public ByRemoving byRemoving(Class<?>... removed) {
        return new PreparedModifier<>(removed);
    }

    @Override
    public <A> Of1<A> of(Class<A> a) {
        return new PreparedComposition<>(a);
    }

    @Override
    public <A, B> Of2<A, B> of(Class<A> a, Class<B> b) {
        return new PreparedComposition<>(a, b);
    }

    @Override
    public <A, B, C> Of3<A, B, C> of(Class<A> a, Class<B> b, Class<C> c) {
        return new PreparedComposition<>(a, b, c);
    }

    @Override
    public <A, B, C, D> Of4<A, B, C, D> of(Class<A> a, Class<B> b, Class<C> c, Class<D> d) {
        return new PreparedComposition<>(a, b, c, d);
    }

    @Override
    public <A, B, C, D, E> Of5<A, B, C, D, E> of(Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e) {
        return new PreparedComposition<>(a, b, c, d, e);
    }

    @Override
    public <A, B, C, D, E, F> Of6<A, B, C, D, E, F> of(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f) {
        return new PreparedComposition<>(a, b, c, d, e, f);
    }

    @Override
    public <A, B, C, D, E, F, G> Of7<A, B, C, D, E, F, G> of(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<G> g) {
        return new PreparedComposition<>(a, b, c, d, e, f, g);
    }

    @Override
    public <A, B, C, D, E, F, G, H> Of8<A, B, C, D, E, F, G, H> of(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<G> g, Class<H> h) {
        return new PreparedComposition<>(a, b, c, d, e, f, g, h);
    }

    @Override
    public <A> ByAdding1AndRemoving<A> byAdding1AndRemoving(Class<A> a, Class<?>... removed) {
        return new PreparedModifier<>(removed, a);
    }

    @Override
    public <A, B> ByAdding2AndRemoving<A, B> byAdding2AndRemoving(Class<A> a, Class<B> b, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b);
    }

    @Override
    public <A, B, C> ByAdding3AndRemoving<A, B, C> byAdding3AndRemoving(
            Class<A> a, Class<B> b, Class<C> c, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c);
    }

    @Override
    public <A, B, C, D> ByAdding4AndRemoving<A, B, C, D> byAdding4AndRemoving(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c, d);
    }

    @Override
    public <A, B, C, D, E> ByAdding5AndRemoving<A, B, C, D, E> byAdding5AndRemoving(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c, d, e);
    }

    @Override
    public <A, B, C, D, E, F> ByAdding6AndRemoving<A, B, C, D, E, F> byAdding6AndRemoving(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c, d, e, f);
    }

    @Override
    public <A, B, C, D, E, F, G> ByAdding7AndRemoving<A, B, C, D, E, F, G> byAdding7AndRemoving(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<G> g, Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c, d, e, f, g);
    }

    @Override
    public <A, B, C, D, E, F, G, H> ByAdding8AndRemoving<A, B, C, D, E, F, G, H> byAdding8AndRemoving(
            Class<A> a,
            Class<B> b,
            Class<C> c,
            Class<D> d,
            Class<E> e,
            Class<F> f,
            Class<G> g,
            Class<H> h,
            Class<?>... removed) {
        return new PreparedModifier<>(removed, a, b, c, d, e, f, g, h);
    }
}
