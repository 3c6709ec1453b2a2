package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A prepared modifier of any arity. */
final class PreparedModifier<A, B, C, D, E, F, G, H>
        implements Composition.ByRemoving,
                Composition.ByAdding1AndRemoving<A>,
                Composition.ByAdding2AndRemoving<A, B>,
                Composition.ByAdding3AndRemoving<A, B, C>,
                Composition.ByAdding4AndRemoving<A, B, C, D>,
                Composition.ByAdding5AndRemoving<A, B, C, D, E>,
                Composition.ByAdding6AndRemoving<A, B, C, D, E, F>,
                Composition.ByAdding7AndRemoving<A, B, C, D, E, F, G>,
                Composition.ByAdding8AndRemoving<A, B, C, D, E, F, G, H> {
    private final List<Class<?>> removed;
    private final List<Class<?>> added;

    /** A modifier with its entity and values. */
    record Bound(Entity entity, List<Class<?>> removed, Map<Class<?>, @Nullable Object> added)
            implements Composition.Modifier {}

    PreparedModifier(Class<?>[] removed, Class<?>... added) {
        this.removed = Arrays.asList(removed.clone());
        this.added = List.of(added);
    }

    /** As in Dominion's engine, it is null if there is nothing to remove. */
    @Override
    public Composition.@Nullable Modifier withValue(Entity entity) {
        return entity instanceof HostEntity own && !own.hasAnyOf(removed) ? null : bind(entity);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a) {
        return bind(entity, a);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b) {
        return bind(entity, a, b);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c) {
        return bind(entity, a, b, c);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c, D d) {
        return bind(entity, a, b, c, d);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c, D d, E e) {
        return bind(entity, a, b, c, d, e);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c, D d, E e, F f) {
        return bind(entity, a, b, c, d, e, f);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c, D d, E e, F f, G g) {
        return bind(entity, a, b, c, d, e, f, g);
    }

    @Override
    public Composition.Modifier withValue(Entity entity, A a, B b, C c, D d, E e, F f, G g, H h) {
        return bind(entity, a, b, c, d, e, f, g, h);
    }

    private Bound bind(Entity entity, Object... values) {
        return new Bound(entity, removed, ComponentsByClass.declared(added, values));
    }
}
