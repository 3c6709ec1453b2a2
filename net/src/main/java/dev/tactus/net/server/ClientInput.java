package dev.tactus.net.server;

/** One input of a client, checked and not yet applied. The object is reused. */
final class ClientInput {
    final long[] cells;
    InputKind kind;

    /** Among its client's inputs, counting from 1. */
    long number;

    ClientInput(InputKind kind, int width) {
        this.kind = kind;
        cells = new long[width];
    }

    /** The entity that it is for, if its kind is open or held. */
    long target() {
        return cells[kind.target().index()];
    }

    ClientInput copy(ClientInput other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        kind = other.kind;
        number = other.number;
        return this;
    }
}
