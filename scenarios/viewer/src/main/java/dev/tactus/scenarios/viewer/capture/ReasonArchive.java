package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The reasons of a whole run, within a number of bytes. When they outgrow it, the younger half of the entities lose theirs, so that
 * the stories that remain are whole. Only the very first entities lose the start of theirs.
 */
final class ReasonArchive implements ReasonLog.Visitor {
    private static final int FEWEST_ENTITIES = 8;

    /** Reasons compress to less than this part, as a rule. */
    private static final int PACKING = 4;

    private final long budget;
    private final OverlayWriter drawing;
    private IntArrayList words = new IntArrayList();
    private int lastEntity = Entities.MAX_COUNT;
    private int highestSeen;
    private long firstTick;
    private long latestTick;

    ReasonArchive(long budget, InternTable interned) {
        this.budget = budget;
        drawing = new OverlayWriter(new FrameTape(64), interned);
    }

    /** The highest index of an entity whose reasons are kept. */
    int lastEntity() {
        return lastEntity;
    }

    long firstTick() {
        return firstTick;
    }

    @Override
    public Reason.@Nullable Values reason(long tick, long entity, Reason reason) {
        flush();
        latestTick = tick;
        if (Entities.index(entity) > lastEntity) return null;
        highestSeen = Math.max(highestSeen, Entities.index(entity));
        return drawing.reason(tick, entity, reason);
    }

    /** After a restore: forgets what lies ahead now. */
    void rewind(long tick) {
        flush();
        if (tick <= latestTick) keepBefore(tick);
    }

    CompressedBlock pack() {
        flush();
        while (true) {
            CompressedBlock block =
                    CompressedBlock.ofWords(CompressedBlock.Kind.LOG, 0, words.elements(), words.size());
            if (block.size() <= budget || words.isEmpty()) return block;
            thin();
        }
    }

    private void flush() {
        words.addElements(words.size(), drawing.tape.words(), 0, drawing.tape.size());
        drawing.tape.clear();
        while ((long) Integer.BYTES * words.size() > PACKING * budget) thin();
    }

    private void thin() {
        if (Math.min(lastEntity, highestSeen) > FEWEST_ENTITIES) {
            lastEntity = Math.min(lastEntity, highestSeen) / 2;
        } else {
            firstTick += (latestTick - firstTick) / 2 + 1;
        }
        keepBefore(Long.MAX_VALUE);
    }

    private void keepBefore(long end) {
        IntArrayList kept = new IntArrayList(words.size());
        int[] all = words.elements();
        boolean keeping = false;
        for (int at = 0; at < words.size(); at += FrameTape.lengthOf(all[at])) {
            if (FrameTape.is(all[at], Opcode.REASON)) {
                long tick =
                        (long) Double.longBitsToDouble(Integer.toUnsignedLong(all[at + 1]) | (long) all[at + 2] << 32);
                keeping = tick >= firstTick && tick < end && all[at + 3] <= lastEntity;
            }
            if (keeping) kept.addElements(kept.size(), all, at, FrameTape.lengthOf(all[at]));
        }
        words = kept;
    }
}
