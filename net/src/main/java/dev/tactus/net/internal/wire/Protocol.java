package dev.tactus.net.internal.wire;

/** The numbers that both ends agree on. docs/protocol.md has the format. */
public final class Protocol {
    /** It rises with any change of the format. A hello and a refusal start the same way in every version. */
    public static final int VERSION = 3;

    /** The first byte of each reliable message. */
    public static final int HELLO = 1;

    public static final int REFUSAL = 2;

    /** A piece of a long message. Its last piece has the message's own kind. */
    public static final int PART = 3;

    public static final int WELCOME = 4;
    public static final int INPUT = 5;
    public static final int SEAT = 6;
    public static final int NAME = 7;
    public static final int EVENTS = 8;
    public static final int CHAT = 9;

    /** An update that is too large for a datagram, and the client's word that it has that. */
    public static final int BULK = 10;

    public static final int BULK_TAKEN = 11;

    /** Of a message in several pieces. */
    public static final int MAX_MESSAGE_BYTES = 1 << 20;

    public static final int SEQUENCE_BITS = 16;

    /** How many datagrams before the latest an acknowledgement covers. */
    public static final int ACKED_BITS = 32;

    /** The bits in which a header gives the width of a slot, and of a coordinate. */
    public static final int WIDTH_BITS = 5;

    /** The bits in which a leave says for how many frames it has been repeated. */
    public static final int LEAVE_AGE_BITS = 2;

    /** The kinds of item in a datagram. Each is written as this many zeros and a one. */
    public static final int MOVE = 0;

    public static final int CHANGE = 1;
    public static final int ENTER = 2;
    public static final int LEAVE = 3;
    public static final int END = 4;

    private Protocol() {}

    public static void writeKind(BitWriter out, int kind) {
        out.write(1L << kind, kind + 1);
    }

    public static int bitsFor(long most) {
        return Long.SIZE - Long.numberOfLeadingZeros(most);
    }

    /** The number nearest to another that has these low bits. */
    public static long unwrapped(long sequence, long near) {
        return near + (short) (sequence - near);
    }

    public static int readKind(BitReader in) {
        for (int kind = MOVE; kind <= END; kind++) {
            if (in.flag()) {
                return kind;
            }
        }
        throw new ProtocolException("an item is of no known kind");
    }
}
