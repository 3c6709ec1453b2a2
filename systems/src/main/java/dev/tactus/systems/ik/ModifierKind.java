package dev.tactus.systems.ik;

import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.tick.Access;
import java.util.function.BiConsumer;

/** A kind of modifier: a list component for its own fields, and what it does to the points. It holds no state itself. */
public interface ModifierKind {
    ListComponent<?> type();

    /** That of a modifier which is given none. */
    float priority();

    /** Declares what it uses beside its own list and the positions of other entities. */
    default void declare(Access access) {}

    /** Any tick thread. It is called in each tick, also while the weight is 0. */
    void apply(PosePoints points, ModifierCall step);

    /** A kind whose work is one function. */
    static ModifierKind of(ListComponent<?> type, float priority, BiConsumer<PosePoints, ModifierCall> work) {
        return new ModifierKind() {
            @Override
            public ListComponent<?> type() {
                return type;
            }

            @Override
            public float priority() {
                return priority;
            }

            @Override
            public void apply(PosePoints points, ModifierCall step) {
                work.accept(points, step);
            }
        };
    }
}
