package dev.tactus.net.client;

import dev.tactus.ecs.data.EventType;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.WireSchema;

/** Tells a client's listener of the events in a message. */
final class EventDecoder {
    private final DatagramDecoder state;
    private final ReplicaListener listener;
    private final ReceivedEvent event;

    /** The newest frame whose datagram of events has come, and a bit for it and each before it. */
    private long newest = Long.MIN_VALUE / 2;

    private long arrived;

    EventDecoder(DatagramDecoder state, ReplicaListener listener) {
        this.state = state;
        this.listener = listener;
        event = new ReceivedEvent(state.typeMapping);
    }

    /** A datagram can come twice. An event of one that has overtaken the name of one of its symbols counts as lost. */
    void apply(BitReader in, boolean reliable) {
        WireSchema schema = state.typeMapping.schema;
        long frame = state.frameOf(in);
        if (!reliable && !isNew(frame)) return;
        event.tick = in.unsigned();
        while (in.flag()) {
            int kind = in.below(schema.events.size(), "the kind of an event");
            int misses = schema.names.misses();
            schema.readCells(in, schema.events.get(kind), event.cells, 0);
            EventType<?> type = state.typeMapping.events[kind];
            if (type == null || schema.names.misses() != misses) continue;
            event.type = type;
            listener.received(event);
        }
        in.requireEnd();
    }

    private boolean isNew(long frame) {
        if (frame > newest) {
            arrived = frame - newest < Long.SIZE ? arrived << (frame - newest) : 0;
            newest = frame;
        }
        boolean isNew = newest - frame < Long.SIZE && (arrived >>> (newest - frame) & 1) == 0;
        if (isNew) arrived |= 1L << (newest - frame);
        return isNew;
    }
}
