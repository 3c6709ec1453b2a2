package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.internal.store.Growth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The command memory that all threads share. Whichever thread gets the rows draws the blocks, so the reserve does not
 * multiply with the thread count.
 */
public final class BlockPool {
    private final AtomicInteger taken = new AtomicInteger();
    private final Growth growth;
    private final List<CommandBlock> blocks = new ArrayList<>();

    public BlockPool(long records, int threads, Growth growth) {
        this.growth = growth;
        // Each thread can leave one block part empty.
        if (records > 0) fill(Growth.fit("command buffer", records / CommandBlock.RECORDS + threads));
    }

    /** Any tick thread. Beyond the reserve, the block serves for this phase only. */
    CommandBlock take() {
        int index = taken.getAndIncrement();
        return index < blocks.size() ? blocks.get(index) : new CommandBlock();
    }

    /** Between phases. Makes all blocks free again, and more of them if the phase ran out. */
    public void recycle() {
        int used = taken.getPlain();
        if (used == 0) return;
        if (used > blocks.size()) {
            int records = growth.next(
                    "command buffer", blocks.size() * CommandBlock.RECORDS, (long) used * CommandBlock.RECORDS);
            fill(records / CommandBlock.RECORDS);
        }
        taken.set(0);
    }

    private void fill(int count) {
        while (blocks.size() < count) blocks.add(new CommandBlock());
    }
}
