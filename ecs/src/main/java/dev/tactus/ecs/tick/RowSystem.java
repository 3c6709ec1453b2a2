package dev.tactus.ecs.tick;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A system over the entities that have all it reads and writes. Workers split the rows, so it writes only its own rows,
 * and changes anything else through {@link Tick#commands()}.
 */
public non-sealed interface RowSystem extends TickSystem {
    /** Any tick thread, and several at once, each with rows of its own. */
    void update(Rows rows, Tick tick);

    /** A system of two lambdas. */
    static RowSystem of(Consumer<Access> declaration, BiConsumer<Rows, Tick> body) {
        return new RowSystem() {
            @Override
            public void declare(Access access) {
                declaration.accept(access);
            }

            @Override
            public void update(Rows rows, Tick tick) {
                body.accept(rows, tick);
            }
        };
    }
}
