package dev.tactus.ecs.internal.dominion;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which entities a query finds.
 *
 * @param selected the classes whose components it gives
 * @param required further classes that an entity must have
 * @param excluded classes that it must not have
 * @param state the state that it must be in, or null for any
 */
record QueryFilter(
        List<Class<?>> selected,
        List<Class<?>> required,
        List<Class<?>> excluded,
        @Nullable Enum<?> state) {
    boolean accepts(EntityGroup.Key key) {
        return key.enabled()
                && (state == null || state.equals(key.state()))
                && key.classes().containsAll(selected)
                && key.classes().containsAll(required)
                && Collections.disjoint(key.classes(), excluded);
    }
}
