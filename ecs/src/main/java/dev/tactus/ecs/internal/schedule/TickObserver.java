package dev.tactus.ecs.internal.schedule;

import dev.tactus.ecs.internal.command.InputQueue;

/** Is called at each step of a tick that is recorded or replayed, on the world's thread, while no system runs. */
public interface TickObserver {
    /** After the listeners, so the host has made all its changes. */
    void beforeTick();

    /** Brings the tick's inputs into the store, from the queue or from elsewhere. */
    void deliver(InputQueue inputs);

    /** A system has run, and nothing has changed what it writes since. */
    void ran(int system);

    /** A system's commands are applied. Their digest does not depend on how its rows were split. */
    void merged(int system, long commands);

    /** Before the listeners. */
    void afterTick();

    void tickFailed(String system);
}
