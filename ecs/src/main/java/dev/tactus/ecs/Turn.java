package dev.tactus.ecs;

import dev.tactus.ecs.internal.dominion.Gate;
import org.jspecify.annotations.Nullable;

/**
 * One call of the host's into a world. While it lasts, the threads of an open Dominion are kept out, and when it ends,
 * listeners hear of what it changed. A world without a Dominion takes no lock at all.
 */
final class Turn implements AutoCloseable {
    private final Ownership ownership;
    private final Listeners listeners;
    private final @Nullable Gate gate;

    Turn(Ownership ownership, Listeners listeners, @Nullable Gate gate) {
        this.ownership = ownership;
        this.listeners = listeners;
        this.gate = gate;
    }

    Turn take() {
        if (gate != null) gate.enter();
        try {
            ownership.require();
        } catch (RuntimeException refused) {
            if (gate != null) gate.leave();
            throw refused;
        }
        return this;
    }

    @Override
    public void close() {
        try {
            listeners.tellChanges();
        } finally {
            if (gate != null) gate.leave();
        }
    }
}
