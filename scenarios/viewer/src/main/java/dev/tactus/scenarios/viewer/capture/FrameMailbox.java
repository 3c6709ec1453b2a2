package dev.tactus.scenarios.viewer.capture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * The frames of one tab. The tab's thread asks for one, the world's thread writes it after the next tick, and the tab's thread takes it.
 * Neither waits for the other, and a tab that does not ask costs nothing.
 */
public final class FrameMailbox {
    private static final int MOST_WORDS = 1 << 22;

    private enum Stage {
        IDLE,
        WANTED,
        READY
    }

    /** The stage says whose these are: the world's while a frame is wanted, and otherwise the tab's. */
    final OverlayWriter drawing;

    long selected;

    /** The reasons that the tab has: those about an entity before a tick. */
    long toldAbout;

    long toldUntil;

    /** The tick of the last frame that had the event marks. */
    long markedAt = Long.MIN_VALUE;

    private volatile Stage stage = Stage.IDLE;

    FrameMailbox(InternTable interned) {
        drawing = new OverlayWriter(new FrameTape(1 << 16), interned);
    }

    /** The tab's thread. It does nothing while a frame is on its way. */
    public void ask(long entity) {
        if (stage != Stage.IDLE) return;
        selected = entity;
        stage = Stage.WANTED;
    }

    /** The tab's thread. The frame that was asked for, if it is ready. */
    public Optional<byte[]> take() {
        if (stage != Stage.READY) return Optional.empty();
        FrameTape tape = drawing.tape;
        if (tape.grow(MOST_WORDS)) {
            toldUntil = 0;
            stage = Stage.WANTED;
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * tape.size()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(tape.words(), 0, tape.size());
        stage = Stage.IDLE;
        return Optional.of(bytes.array());
    }

    boolean isWanted() {
        return stage == Stage.WANTED;
    }

    void deliver() {
        stage = Stage.READY;
    }
}
