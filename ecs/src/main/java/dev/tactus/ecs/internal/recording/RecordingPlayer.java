package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.debug.Difference;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.recording.RecordingFrame.Kind;
import dev.tactus.ecs.internal.schedule.TickObserver;
import dev.tactus.ecs.internal.snapshot.InputMigration;
import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.SnapshotReader;
import dev.tactus.ecs.internal.snapshot.SnapshotWriter;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Replays a recording in a world. A recording made by other code may diverge; that is not reported as a difference, and
 * the world restores the recorded state at each checkpoint.
 */
public final class RecordingPlayer implements TickObserver, AutoCloseable {
    private final RecordingHeader head;
    private final RecordedWorld world;
    private final List<String> systems;
    private final SystemDigests digests;
    private final SnapshotWriter writer = new SnapshotWriter();
    private final SnapshotImage present = new SnapshotImage();
    private FrameReader frames;

    /** The recorded state that was taken up last, and how many symbols the world knew then. */
    private SnapshotImage restored = present;

    private int symbolsWhenRestored;
    private @Nullable InputMigration inputTypes;

    /** Whether another release recorded it, or its start had to be migrated. */
    private boolean otherCode;

    /** Whether the world's state is not, or may not be, the recorded one. */
    private boolean adrift;

    private long approximateTicks;
    private long skippedChanges;
    private ByteBuffer inputs = ByteBuffer.allocate(0);
    private @Nullable Difference difference;

    /** How many ticks of the recording lie behind. A host's rollback makes this differ from the world's tick. */
    private long steps;

    /** While two recordings are compared: the system after which to save the state, and those states. */
    private String watched = "";

    private final List<SnapshotImage> intermediates = new ArrayList<>();

    /** Puts the world in the recording's starting state. */
    public RecordingPlayer(RecordingHeader head, RecordedWorld world, String release) {
        otherCode = !head.release().equals(release) || head.version() != RecordingFrame.VERSION;
        this.head = head;
        this.world = world;
        systems = world.systems().stream().map(system -> system.name).toList();
        digests = new SystemDigests(world);
        frames = head.frames();
        try {
            applyStates();
        } catch (RuntimeException misfit) {
            frames.close();
            throw misfit;
        }
    }

    public Optional<Difference> difference() {
        return Optional.ofNullable(difference);
    }

    public long approximateTicks() {
        return approximateTicks;
    }

    public long skippedChanges() {
        return skippedChanges;
    }

    /** Only meaningful once {@link #step} has returned false. */
    public boolean isCutShort() {
        return frames.peek() == null;
    }

    /** Runs the next tick, and then makes the changes that the host made after it. */
    public boolean step() {
        RecordingFrame frame = frames.peek();
        if (difference != null || frame == null || !frame.isTick()) {
            return false;
        }
        frames.take();
        steps++;
        try {
            play(frame);
        } catch (BufferUnderflowException malformed) {
            throw frames.damaged();
        }
        if (difference == null) {
            applyStates();
        }
        return difference == null;
    }

    /** Goes to the first time that the world had run this many ticks, by way of the checkpoint before it. */
    public void seekTick(long tick) {
        seek(TickReader.until(head, tick));
    }

    void seek(long step) {
        long checkpoint = TickReader.checkpointBefore(head, step);
        if (checkpoint > steps || step < steps || difference != null) {
            jumpTo(checkpoint);
        }
        boolean going = true;
        while (going && steps < step) {
            going = step();
        }
    }

    /** Runs the next tick, and gives the states after a system ran, after its commands, and at the tick's end. */
    List<SnapshotImage> stepWatching(String system) {
        watched = system;
        step();
        watched = "";
        return intermediates;
    }

    @Override
    public void close() {
        frames.close();
    }

    private void jumpTo(long checkpoint) {
        frames.close();
        frames = head.frames();
        difference = null;
        steps = 0;
        for (RecordingFrame frame = frames.take(); frame != null; frame = frames.take()) {
            if (frame.isTick()) {
                steps++;
            }
            if (steps < checkpoint || !frame.isSnapshot()) {
                continue;
            }
            restore(frame.image(), frame);
            break;
        }
        applyStates();
    }

    private void play(RecordingFrame frame) {
        long tick = world.store().tick;
        inputs = frame.read();
        int[] recorded = SystemDigests.read(inputs, head.systems().size());
        try {
            world.step(this);
        } catch (SystemException failure) {
            RecordingFrame next = frames.peek();
            boolean asRecorded = frame.threwIn(failure.system());
            if (asRecorded && next != null && next.kind() == Kind.STATE) {
                // The host recovered.
                return;
            }
            if (!asRecorded && otherCode && skipToSnapshot()) return;
            if (!asRecorded) {
                difference = Differences.inTick(tick, failure.system(), false);
            }
            throw failure;
        }
        adrift = frame.kind() == Kind.FAILED_TICK || hash() != frame.hash();
        if (adrift && otherCode) {
            approximateTicks++;
        } else if (adrift) {
            difference = Differences.inTick(
                    tick, SystemDigests.firstToDiffer(head.systems(), recorded, systems, digests.bySystem), false);
        }
    }

    /** For a tick that today's code cannot run. Returns false if no recorded state follows. */
    private boolean skipToSnapshot() {
        adrift = true;
        approximateTicks++;
        for (RecordingFrame frame = frames.peek(); frame != null && !frame.isSnapshot(); frame = frames.peek()) {
            frames.take();
            steps += frame.isTick() ? 1 : 0;
            approximateTicks += frame.isTick() ? 1 : 0;
        }
        return frames.peek() != null;
    }

    private void applyStates() {
        for (RecordingFrame frame = frames.peek();
                difference == null && frame != null && !frame.isTick() && frame.kind() != Kind.END;
                frame = frames.peek()) {
            frames.take();
            if (frame.kind() == Kind.STATE || (frame.kind() == Kind.CHECKPOINT && adrift)) {
                restore(frame.image(), frame);
            }
            if (frame.kind() == Kind.CHANGE) {
                change(frame);
            }
        }
    }

    /** A change fits only the very state that it was made to. */
    private void change(RecordingFrame frame) {
        if (!adrift) {
            restore(changed(frame), frame);
            return;
        }
        skippedChanges++;
        world.store().tick = frame.tick(); // The host may have gone back.
    }

    /**
     * A change is a difference from the bytes that the recorded world would have saved. This world may know more types, as in a later release, and after a
     * seek it knows symbols from later on. So the bytes get the names that the recording had.
     */
    private SnapshotImage changed(RecordingFrame change) {
        world.snapshotter().save(present);
        present.listTypesOf(restored);
        if (world.store().symbols.size() == symbolsWhenRestored) present.listSymbolsOf(restored);
        try {
            FastByteArrayOutputStream bytes =
                    Delta.apply(writer.encode(present, new FastByteArrayOutputStream()), change.read());
            return SnapshotReader.read(bytes.array, bytes.length);
        } catch (SnapshotException | BufferUnderflowException | IndexOutOfBoundsException misfit) {
            throw new SnapshotException(
                    head.file() + ": what the host changed before tick " + change.tick()
                            + " does not fit this world; build it with the same types, prefabs and symbols",
                    misfit);
        }
    }

    private void restore(SnapshotImage image, RecordingFrame frame) {
        try {
            world.restore(image, otherCode ? world.store().resources.ofKind(Resource.Kind.ASSET) : List.of());
        } catch (SnapshotException misfit) {
            throw new SnapshotException(head.file() + ": " + misfit.getMessage(), misfit);
        }
        restored = image;
        symbolsWhenRestored = world.store().symbols.size();
        inputTypes = null;
        adrift = hash() != frame.hash();
        otherCode |= !world.snapshotter().isOfSameCode(image);
        if (adrift && !otherCode) {
            difference = Differences.beforeTick(frame.tick(), steps == 0);
        }
    }

    /** The world's, by the recording's hash function. */
    public long hash() {
        return head.version() == 1
                ? world.snapshotter().serialHash()
                : world.snapshotter().hash();
    }

    @Override
    public void beforeTick() {
        digests.clear();
        intermediates.clear();
    }

    @Override
    public void deliver(InputQueue live) {
        live.dropStaged();
        if (!inputs.hasRemaining()) return;
        if (inputTypes == null) inputTypes = world.snapshotter().inputsBeside(restored);
        try {
            inputTypes.deliver(inputs);
        } catch (SnapshotException misfit) {
            throw new SnapshotException(
                    head.file() + ": cannot replay an input of tick " + world.store().tick + ": " + misfit.getMessage(),
                    misfit);
        }
    }

    @Override
    public void ran(int system) {
        digests.ran(system);
        if (systems.get(system).equals(watched)) {
            glimpse();
        }
    }

    @Override
    public void merged(int system, long commands) {
        digests.merged(system, commands);
        if (systems.get(system).equals(watched)) {
            glimpse();
        }
    }

    @Override
    public void afterTick() {
        if (!watched.isEmpty()) {
            glimpse();
        }
    }

    @Override
    public void tickFailed(String system) {}

    SnapshotImage save() {
        SnapshotImage image = new SnapshotImage();
        world.snapshotter().save(image);
        return image;
    }

    private void glimpse() {
        intermediates.add(save());
    }
}
