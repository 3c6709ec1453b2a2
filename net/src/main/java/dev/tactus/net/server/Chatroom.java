package dev.tactus.net.server;

import dev.tactus.net.internal.frame.ClientIdentity;
import dev.tactus.net.model.Chat;

/** Passes lines of chat on, to the clients of all of a world's servers. */
final class Chatroom {
    /** A client may say so many lines at once, and one more each second. Any more are dropped. */
    static final int BURST = 8;

    private final SharedReplication shared;
    private final Admission admission;

    Chatroom(SharedReplication shared, Admission admission) {
        this.shared = shared;
        this.admission = admission;
    }

    /** Whatever the message says, it is from the peer's own entity and subject. */
    void relay(Chat sent, Peer speaker) {
        if (speaker.lines < 1 || speaker.session == null) return;
        speaker.lines--;
        Chat chat = new Chat(speaker.entity(), speaker.subjectId, sent.to(), sent.text());
        if (admission.allows(speaker.server.describe(speaker), chat)) say(chat, speaker.session.onlooker);
    }

    void say(Chat chat, ClientIdentity speaker) {
        for (ReplicaServer server : shared.servers) {
            for (Peer peer : server.peers) {
                if (peer.session != null && peer.session.onlooker.hears(speaker, chat.to(), shared.lowRadius)) {
                    server.outbox.chat(peer, chat);
                }
            }
        }
    }
}
