package dev.tactus.ecs;

import dev.tactus.ecs.internal.dominion.AdapterLock;
import org.jspecify.annotations.Nullable;

/**
 * One call from the host into a world. It locks out the threads of an open Dominion, and notifies listeners of the
 * changes when it ends. A world without a Dominion takes no lock.
 */
final class HostCall implements AutoCloseable {
    private final ThreadOwnership ownership;
    private final Listeners listeners;
    private final @Nullable AdapterLock gate;

    HostCall(ThreadOwnership ownership, Listeners listeners, @Nullable AdapterLock gate) {
        this.ownership = ownership;
        this.listeners = listeners;
        this.gate = gate;
    }

    HostCall take() {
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
