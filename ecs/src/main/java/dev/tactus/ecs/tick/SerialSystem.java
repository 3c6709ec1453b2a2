package dev.tactus.ecs.tick;

import java.util.function.Consumer;

/** A system that runs in one piece, and so may write resources and any entity. */
public non-sealed interface SerialSystem extends TickSystem {
    /** One tick thread, not always the same. */
    void update(Tick tick);

    /** A system of two lambdas. */
    static SerialSystem of(Consumer<Access> declaration, Consumer<Tick> body) {
        return new SerialSystem() {
            @Override
            public void declare(Access access) {
                declaration.accept(access);
            }

            @Override
            public void update(Tick tick) {
                body.accept(tick);
            }
        };
    }
}
