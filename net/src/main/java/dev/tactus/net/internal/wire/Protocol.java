package dev.tactus.net.internal.wire;

/** The numbers that both ends agree on. */
public final class Protocol {
    /** It rises with any change of the format. A hello and a refusal start the same way in every version. */
    public static final int VERSION = 2;

    /** The first byte of each reliable message. */
    public static final int HELLO = 1;

    public static final int REFUSAL = 2;

    /** A piece of a long message. Its last piece has the message's own kind. */
    public static final int PART = 3;

    public static final int WELCOME = 4;
    public static final int INPUT = 5;
    public static final int SEAT = 6;
    public static final int NAME = 7;

    /** Of a message in several pieces. */
    public static final int MAX_MESSAGE_BYTES = 1 << 20;

    public static final int SEQUENCE_BITS = 16;

    /** How many datagrams before the latest an acknowledgement covers. */
    public static final int ACKED_BITS = 32;

    /** The bits in which a header gives the width of a slot, and of a coordinate. */
    public static final int WIDTH_BITS = 5;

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

    public static int readKind(BitReader in) {
        for (int kind = MOVE; kind <= END; kind++) {
            if (in.flag()) {
                return kind;
            }
        }
        throw new ProtocolException("an item is of no known kind");
    }
}
