package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Results;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A query's results. As in Dominion's engine, a filter changes this object and returns it. Each pass is up to date. */
final class QueryResults<T> implements Results<T> {
    private final EntityRepository repository;
    private final Function<QueryIteration, Iterator<T>> tuples;
    private QueryFilter filter;

    QueryResults(EntityRepository repository, Function<QueryIteration, Iterator<T>> tuples, Class<?>... selected) {
        this.repository = repository;
        this.tuples = tuples;
        this.filter = new QueryFilter(Arrays.asList(selected), List.of(), List.of(), null);
    }

    @Override
    public Iterator<T> iterator() {
        return tuples.apply(repository.adapterLock.locked(() -> new QueryIteration(repository, filter)));
    }

    @Override
    public Stream<T> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false);
    }

    @Override
    public Stream<T> parallelStream() {
        // Other threads would wait for the lock that this one holds, as it does in a listener.
        return repository.adapterLock.isHeld() ? stream() : stream().parallel();
    }

    @Override
    public Results<T> without(Class<?>... types) {
        filter = new QueryFilter(filter.selected(), filter.required(), join(filter.excluded(), types), filter.state());
        return this;
    }

    @Override
    public Results<T> withAlso(Class<?>... types) {
        filter = new QueryFilter(filter.selected(), join(filter.required(), types), filter.excluded(), filter.state());
        return this;
    }

    @Override
    public <S extends Enum<S>> Results<T> withState(S state) {
        Objects.requireNonNull(state, "a state cannot be null; leave withState out to find entities in any state");
        filter = new QueryFilter(filter.selected(), filter.required(), filter.excluded(), state);
        return this;
    }

    private static List<Class<?>> join(List<Class<?>> known, Class<?>[] more) {
        return Stream.concat(known.stream(), Stream.of(more)).toList();
    }
}
