package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.host.TickMeter;
import dev.tactus.ecs.tick.WorldListener;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Watches a live world for the console's tabs. It allocates nothing on the world's thread. */
public final class LiveCapture implements WorldListener, ReasonLog.Visitor, Subscription {
    public static final int MOST_FEEDS = 16;
    private static final int MOST_ENTITIES = 200_000;
    private static final int MAP_PIXELS = 1024;
    /** In ticks. Marks then reach about as far back as the frames that a page keeps. */
    private static final int WIDEST_MARK = 32;

    private static final int REASONS_KEPT = 1 << 16;

    public final InternTable interned = new InternTable();
    public final List<Control> controls;
    private final Map<String, Object> description;
    private final World world;
    private final SceneWriter scene;
    private final Inspector inspector;
    private final PanelWriter panels;
    private final EventHistogram histogram;
    private final TickMeter meter = new TickMeter();
    private final ReasonLog reasons;
    private final Subscription listening;
    private final AtomicReferenceArray<@Nullable FrameMailbox> mailboxes = new AtomicReferenceArray<>(MOST_FEEDS);

    /** The selected entity, and those that are linked to it. */
    private final long[] circle = new long[6];

    private int circleSize;
    private FrameMailbox current = new FrameMailbox(interned);

    /** On the world's thread. */
    public LiveCapture(World world, String title) {
        this.world = world;
        ViewerCatalogue catalogue = new ViewerCatalogue(world);
        controls = world.controls();
        scene = new SceneWriter(world, catalogue.overlays, interned);
        inspector = new Inspector(world, catalogue.components);
        panels = new PanelWriter(world, controls, interned);
        histogram = new EventHistogram(world, catalogue.events, WIDEST_MARK);
        description = catalogue.asJson(title, MAP_PIXELS);
        world.attach(meter);
        description.put(
                "controls", controls.stream().map(ViewerCatalogue::describe).toList());
        description.put("systems", meter.systems());
        reasons = world.keepReasons(REASONS_KEPT);
        // What only the first frame allocates, such as cursors, is allocated here and not after a tick.
        write(current);
        listening = world.listen(this);
    }

    /** What stays the same, for JSON. */
    public Map<String, Object> description() {
        return new LinkedHashMap<>(description);
    }

    /** Any thread. It is empty when all mailboxes are taken. */
    public Optional<FrameMailbox> open() {
        FrameMailbox mailbox = new FrameMailbox(interned);
        for (int i = 0; i < MOST_FEEDS; i++) {
            if (mailboxes.compareAndSet(i, null, mailbox)) return Optional.of(mailbox);
        }
        return Optional.empty();
    }

    /** Any thread. */
    public void drop(FrameMailbox mailbox) {
        for (int i = 0; i < MOST_FEEDS; i++) mailboxes.compareAndSet(i, mailbox, null);
    }

    /** On the world's thread. Whether an entity's overlays draw a handle with this number at a place now. */
    public boolean hasHandle(long entity, int item, float x, float z) {
        OverlayWriter drawing = new OverlayWriter(new FrameTape(1 << 16), interned);
        if (world.isAlive(entity)) scene.writeOverlaysOf(entity, drawing);
        int[] words = drawing.tape.words();
        for (int at = 0; at < drawing.tape.size(); at += FrameTape.lengthOf(words[at])) {
            if (FrameTape.is(words[at], Opcode.HANDLE)
                    && words[at + 5] == item
                    && Float.intBitsToFloat(words[at + 1]) == x
                    && Float.intBitsToFloat(words[at + 3]) == z) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void afterTick() {
        histogram.count();
        serve();
    }

    @Override
    public void afterRestore() {
        histogram.rewind();
    }

    /** On the world's thread. Writes each frame that is wanted. */
    public void serve() {
        for (int i = 0; i < MOST_FEEDS; i++) {
            FrameMailbox mailbox = mailboxes.get(i);
            if (mailbox != null && mailbox.isWanted()) {
                write(mailbox);
                mailbox.deliver();
            }
        }
    }

    @Override
    public Reason.@Nullable Values reason(long tick, long entity, Reason reason) {
        for (int i = 0; tick >= current.toldUntil && i < circleSize; i++) {
            if (circle[i] == entity) return current.drawing.reason(tick, entity, reason);
        }
        return null;
    }

    @Override
    public void close() {
        listening.close();
        reasons.close();
        world.attach(null);
    }

    private void write(FrameMailbox mailbox) {
        FrameTape tape = mailbox.drawing.tape;
        tape.clear();
        scene.write(mailbox.drawing, MOST_ENTITIES);
        writeCosts(tape);
        panels.write(Entities.NONE, tape);
        circleSize = inspector.gatherCircle(mailbox.selected, circle);
        for (int i = 0; i < circleSize; i++) {
            inspector.write(circle[i], tape);
            panels.write(circle[i], tape);
            scene.writeOverlaysOf(circle[i], mailbox.drawing);
        }
        writeNews(mailbox);
        scene.writeOverlays(mailbox.drawing);
    }

    private void writeNews(FrameMailbox mailbox) {
        long tick = world.tick();
        if (mailbox.toldAbout != mailbox.selected || mailbox.toldUntil > tick) mailbox.toldUntil = 0;
        current = mailbox;
        if (circleSize > 0) reasons.visit(this);
        mailbox.toldAbout = mailbox.selected;
        mailbox.toldUntil = tick;
        // The marks come twice a second, which is often enough for a timeline.
        if (tick < mailbox.markedAt || tick >= mailbox.markedAt + world.ticksPerSecond() / 2) {
            histogram.write(mailbox.drawing.tape);
            mailbox.markedAt = tick;
        }
    }

    private void writeCosts(FrameTape tape) {
        tape.record(Opcode.COSTS).number((double) meter.ticks()).number((double) meter.tickNanos());
        for (int system = 0; system < meter.systems().size(); system++) {
            tape.number((double) meter.nanosOf(system)).number((double) meter.bytesOf(system));
        }
    }
}
