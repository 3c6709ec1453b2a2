package dev.tactus.perf.internal.net;

import dev.tactus.net.internal.session.DatagramEncoder;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import java.util.List;
import java.util.stream.LongStream;

/** Selects, encodes and takes an acknowledgement of three ticks ago for each client. The outcome is how many entities they know. */
final class Clients extends MovingCrowd {
    private final List<Session> sessions;

    Clients(int interval) {
        super(interval);
        DatagramEncoder encoder = new DatagramEncoder(
                frame,
                interest,
                new WireSchema(SETTINGS.precision(), SETTINGS.maxKnown(), List.of(), List.of(), List.of()),
                Transport.MAX_BYTES);
        sessions = LongStream.of(viewers)
                .mapToObj(viewer -> new Session(viewer, encoder))
                .toList();
    }

    @Override
    public void run() {
        step();
        interest.index(frame);
        for (int i = 0; i < sessions.size(); i++) {
            sessions.get(i).acknowledge((int) frame.number() - 3, 0xFFFF_FFFFL);
            sessions.get(i).write(0);
        }
    }

    @Override
    public double outcome() {
        return sessions.stream()
                .mapToInt(session -> session.stats(Role.PLAYER, 1).known())
                .sum();
    }
}
