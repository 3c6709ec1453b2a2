package dev.tactus.scenarios.viewer.capture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Blocks at even steps of ticks, within a number of bytes. Each time that they outgrow it, every other one is dropped. */
final class FrameBuffer {
    private final CompressedBlock.Kind kind;
    private final long budget;
    private final OverlayWriter drawing;
    private final Consumer<OverlayWriter> writer;
    private final List<CompressedBlock> blocks = new ArrayList<>();
    private long bytes;
    private long stride = 1;

    FrameBuffer(CompressedBlock.Kind kind, long budget, InternTable interned, Consumer<OverlayWriter> writer) {
        this.kind = kind;
        this.budget = budget;
        this.writer = writer;
        drawing = new OverlayWriter(new FrameTape(1024), interned);
    }

    /** The most words of a block. Even if nothing compresses, the first and the last fit together. */
    int mostWords() {
        return (int) Math.min(1 << 22, budget / (2 * Integer.BYTES) * 9 / 10);
    }

    /** Takes the present tick if its turn has come. What was taken at this tick or later has been undone. */
    void offer(long tick) {
        while (!blocks.isEmpty() && blocks.get(blocks.size() - 1).tick() >= tick) {
            bytes -= blocks.remove(blocks.size() - 1).size();
        }
        if (!blocks.isEmpty() && !isDue(tick)) return;
        blocks.add(take(tick));
        bytes += blocks.get(blocks.size() - 1).size();
        thinTo(budget);
    }

    /** All blocks, with one of the present tick at the end. */
    List<CompressedBlock> endingAt(long tick) {
        CompressedBlock last = take(tick);
        thinTo(budget - last.size());
        return Stream.concat(blocks.stream().filter(block -> block.tick() < tick), Stream.of(last))
                .toList();
    }

    private boolean isDue(long tick) {
        return (tick - blocks.get(0).tick()) % stride == 0;
    }

    private CompressedBlock take(long tick) {
        FrameTape tape = drawing.tape;
        do {
            tape.clear();
            writer.accept(drawing);
        } while (tape.grow(mostWords()));
        return CompressedBlock.ofWords(kind, tick, tape.words(), tape.size());
    }

    private void thinTo(long most) {
        while (bytes > most && blocks.size() > 1) {
            stride *= 2;
            long first = blocks.get(0).tick();
            blocks.removeIf(block -> (block.tick() - first) % stride != 0);
            bytes = blocks.stream().mapToLong(CompressedBlock::size).sum();
        }
    }
}
