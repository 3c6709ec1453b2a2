package dev.tactus.net.internal.wire;

import dev.tactus.net.model.Chat;
import dev.tactus.net.model.Recipients;
import java.util.List;

/** A line of chat on the wire, the same in both directions. */
public final class ChatCodec {
    private static final List<Recipients> RECIPIENTS = List.of(Recipients.values());

    private ChatCodec() {}

    public static void write(Chat chat, BitWriter out) {
        out.write(chat.from(), Long.SIZE);
        out.write(chat.subject(), Long.SIZE);
        out.write(chat.to().ordinal(), Byte.SIZE);
        out.text(chat.text());
    }

    public static Chat read(BitReader in) {
        long from = in.read(Long.SIZE);
        long subject = in.read(Long.SIZE);
        int to = (int) in.read(Byte.SIZE);
        String text = in.text();
        in.requireEnd();
        if (to >= RECIPIENTS.size()) throw new ProtocolException("a chat message is for no known recipients");
        try {
            return new Chat(from, subject, RECIPIENTS.get(to), text);
        } catch (IllegalArgumentException wrong) {
            throw new ProtocolException(String.valueOf(wrong.getMessage()));
        }
    }
}
