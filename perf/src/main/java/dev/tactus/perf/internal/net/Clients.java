package dev.tactus.perf.internal.net;

import dev.tactus.net.internal.frame.FrameEvents;
import dev.tactus.net.internal.session.Lanes;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.session.SessionScratch;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import java.util.List;
import java.util.stream.LongStream;

/** Selects, encodes and takes an acknowledgement of three ticks ago for each client. The outcome is how many entities they know. */
final class Clients extends MovingCrowd {
    private final List<Session> sessions;
    private final Lanes lanes;

    Clients(int interval) {
        super(interval);
        lanes = new Lanes(() -> new SessionScratch(
                frame,
                new FrameEvents(List.of()),
                interest,
                new WireSchema(SETTINGS.precision(), SETTINGS.maxKnown(), List.of(), List.of(), List.of(), List.of()),
                Transport.MAX_BYTES,
                false));
        sessions = LongStream.of(viewers)
                .mapToObj(viewer -> new Session(viewer, 0, SETTINGS.maxKnown(), 0))
                .toList();
        sessions.forEach(lanes::add);
    }

    @Override
    public void run() {
        step();
        interest.index(frame);
        for (int i = 0; i < sessions.size(); i++) {
            sessions.get(i).acknowledge((int) frame.number - 3, 0xFFFF_FFFFL);
        }
        lanes.arrange(frame.number);
        for (int lane = 0; lane < Lanes.MOST; lane++) lanes.write(lane);
    }

    @Override
    public double outcome() {
        return sessions.stream()
                .mapToInt(session -> session.stats(Role.PLAYER, 1).known())
                .sum();
    }
}
