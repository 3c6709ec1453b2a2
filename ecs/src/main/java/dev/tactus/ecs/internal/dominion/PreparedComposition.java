package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Composition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A prepared composition of any arity. As in Dominion's engine, it keeps the last values that it was given. It also
 * returns them in a new one, so that threads can share it.
 */
final class PreparedComposition<A, B, C, D, E, F, G, H>
        implements Composition.Of1<A>,
                Composition.Of2<A, B>,
                Composition.Of3<A, B, C>,
                Composition.Of4<A, B, C, D>,
                Composition.Of5<A, B, C, D, E>,
                Composition.Of6<A, B, C, D, E, F>,
                Composition.Of7<A, B, C, D, E, F, G>,
                Composition.Of8<A, B, C, D, E, F, G, H> {
    private final List<Class<?>> classes;
    private volatile Object[] components;

    PreparedComposition(Class<?>... classes) {
        this(List.of(classes), new Object[0]);
    }

    private PreparedComposition(List<Class<?>> classes, Object[] components) {
        this.classes = classes;
        this.components = components;
    }

    Map<Class<?>, @Nullable Object> parts() {
        return ComponentsByClass.declared(classes, components);
    }

    @Override
    public Object[] getComponents() {
        return components.clone();
    }

    @Override
    public Object getContext() {
        return classes;
    }

    @Override
    public Composition.OfTypes withValue(A a) {
        return with(a);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b) {
        return with(a, b);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c) {
        return with(a, b, c);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c, D d) {
        return with(a, b, c, d);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c, D d, E e) {
        return with(a, b, c, d, e);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c, D d, E e, F f) {
        return with(a, b, c, d, e, f);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c, D d, E e, F f, G g) {
        return with(a, b, c, d, e, f, g);
    }

    @Override
    public Composition.OfTypes withValue(A a, B b, C c, D d, E e, F f, G g, H h) {
        return with(a, b, c, d, e, f, g, h);
    }

    private Composition.OfTypes with(Object... values) {
        components = values;
        return new PreparedComposition<>(classes, values);
    }
}
