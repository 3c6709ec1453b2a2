package dev.tactus.net.model;

import dev.tactus.ecs.data.RecordType;

/** A component or an event that crosses the network, and how. */
public sealed interface NetType permits Replicated, Predicted, Broadcast, PlayerInput {
    RecordType<?> type();
}
