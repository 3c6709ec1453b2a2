package dev.tactus.scenarios.viewer.console;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Stops, steps and paces a live world, and takes it back. Other threads give it {@link #order}s, and read its {@link #state}. */
public final class TimeControl implements Subscription {
    private static final long SECOND = 1_000_000_000L;
    private static final double SLOWEST = 0.01;
    private static final double FASTEST = 16;
    /** In ticks: time beyond this is not made up for. */
    private static final int MOST_BEHIND = 5;
    /** A stopped world draws again so often, for a tab that has selected another entity. */
    private static final long REFRESH_NANOS = SECOND / 10;

    final EditQueue edits;

    private final World world;
    private final LiveCapture capture;
    private final History history;
    private final Subscription listening;
    private final Queue<Runnable> orders = new ConcurrentLinkedQueue<>();
    private volatile State state = new State(false, false, 1, "", "", 0, "", -1);
    /** Until a tab has been opened, nobody could start a stopped world, and no history is kept. */
    private volatile boolean isWatched;

    private Supplier<Optional<String>> invariants = Optional::empty;
    private BooleanSupplier condition = () -> false;
    private String conditionText = "";
    private String cause = "";
    private boolean isDriven;
    private boolean stopped;
    private boolean wasBroken;
    private boolean held;
    private double speed = 1;
    private long sinceRefresh;

    /**
     * What every tab is shown.
     *
     * @param driven whether the host lets the console keep the time
     * @param cause why it has stopped by itself
     * @param undo the edit that would be taken back
     * @param undoTick the tick that the world would go back to for that, or -1
     */
    record State(
            boolean driven,
            boolean stopped,
            double speed,
            String cause,
            String condition,
            long earliest,
            String undo,
            long undoTick) {
        Map<String, Object> asJson() {
            return Json.object(
                    "driven",
                    driven,
                    "stopped",
                    stopped,
                    "speed",
                    speed,
                    "cause",
                    cause,
                    "condition",
                    condition,
                    "earliest",
                    earliest,
                    "undo",
                    undo,
                    "undoTick",
                    undoTick);
        }
    }

    /** On the world's thread. */
    public TimeControl(World world, LiveCapture capture) {
        this.world = world;
        this.capture = capture;
        history = new History(world);
        edits = new EditQueue(world, capture, history, this::publish);
        listening = world.listen(edits);
    }

    /** In the place of {@link World#advance}. Returns how many ticks it has run. */
    public int advance(long elapsedNanos, BooleanSupplier done) {
        if (!isDriven) {
            isDriven = true;
            publish();
        }
        if (isWatched && history.keep()) publish();
        obey(done);
        if (done.getAsBoolean()) return 0;
        if (stopped) return whileStopped(elapsedNanos);
        long tickNanos = SECOND / world.ticksPerSecond();
        int ticks = 0;
        // A tick at a time, so that it can stop after any.
        for (long left = (long) (speed * Math.min(elapsedNanos, MOST_BEHIND * tickNanos));
                left > 0 && !stopped && orders.isEmpty();
                left -= tickNanos) {
            int made = world.advance(Math.min(left, tickNanos), done);
            if (made > 0) review();
            ticks += made;
        }
        return ticks;
    }

    private void obey(BooleanSupplier done) {
        while (!orders.isEmpty() && !done.getAsBoolean()) orders.remove().run();
    }

    public void stop(String why) {
        stopped = true;
        cause = why;
        publish();
    }

    public void watch(Supplier<Optional<String>> broken) {
        invariants = broken;
    }

    @Override
    public void close() {
        listening.close();
    }

    /** Any thread. */
    State state() {
        isWatched = true;
        return state;
    }

    /** Any thread. The action runs between ticks, and what it throws is the answer. */
    CompletableFuture<Object> order(Supplier<Object> action) {
        if (!state.driven()) {
            throw new IllegalStateException(
                    "this world's host keeps the time itself; give the console's advance to its loop");
        }
        CompletableFuture<Object> answer = new CompletableFuture<>();
        orders.add(() -> {
            try {
                answer.complete(action.get());
            } catch (IllegalArgumentException refused) {
                answer.completeExceptionally(refused);
            }
            publish();
        });
        return answer;
    }

    void run() {
        stopped = false;
        cause = "";
    }

    void step() {
        stop("");
        world.step();
        review();
    }

    void pace(double times) {
        if (!(times >= SLOWEST && times <= FASTEST)) {
            throw new IllegalArgumentException("a speed is " + SLOWEST + " to " + FASTEST + ", not " + times);
        }
        speed = times;
    }

    void stopWhen(String text, BooleanSupplier holds) {
        conditionText = text;
        condition = holds;
        held = false;
    }

    /** What holds there already does not stop it again. */
    void goBackTo(long tick) {
        edits.goBackTo(tick);
        wasBroken = invariants.get().isPresent();
        held = condition.getAsBoolean();
        cause = "";
    }

    /** A value is set again. Any other edit has had effects that only going back takes away. Returns what it has done. */
    String undo() {
        EditQueue.Done latest =
                edits.latest().orElseThrow(() -> new IllegalArgumentException("there is no edit to undo"));
        Optional<Edit> inverse = latest.edit().inverse();
        if (inverse.isEmpty()) {
            goBackTo(latest.tick());
            return "The world is back at tick " + latest.tick() + ", before \""
                    + latest.edit().label() + "\".";
        }
        edits.forgetLatest();
        edits.add(inverse.get(), true);
        return "\"" + latest.edit().label() + "\" has its earlier value.";
    }

    /** An input takes effect in a tick, so an edit runs one. */
    private int whileStopped(long elapsedNanos) {
        if (edits.hasNext()) {
            step();
            return 1;
        }
        sinceRefresh += elapsedNanos;
        if (sinceRefresh >= REFRESH_NANOS) {
            sinceRefresh = 0;
            capture.serve();
        }
        return 0;
    }

    /** It stops when something begins to hold, and not for as long as that holds. */
    private void review() {
        if (!isWatched) return;
        Optional<String> broken = invariants.get();
        boolean holds = condition.getAsBoolean();
        if (broken.isPresent() && !wasBroken) {
            stop(broken.get());
        } else if (holds && !held) {
            stop(conditionText + " holds");
        }
        wasBroken = broken.isPresent();
        held = holds;
    }

    private void publish() {
        state = new State(
                isDriven,
                stopped,
                speed,
                cause,
                conditionText,
                history.earliest(),
                edits.latest().map(done -> done.edit().label()).orElse(""),
                edits.latest()
                        .filter(done -> !done.edit().isOfValues())
                        .map(EditQueue.Done::tick)
                        .orElse(-1L));
    }
}
