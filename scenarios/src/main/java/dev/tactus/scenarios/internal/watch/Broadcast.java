package dev.tactus.scenarios.internal.watch;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.WorldListener;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Watches a live world for the console's tabs. It allocates nothing on the world's thread. */
public final class Broadcast implements WorldListener, ReasonLog.Visitor, Subscription {
    public static final int MOST_FEEDS = 16;
    private static final int MOST_ENTITIES = 200_000;
    private static final int MAP_PIXELS = 1024;
    /** In ticks. Marks then reach about as far back as the frames that a page keeps. */
    private static final int WIDEST_MARK = 32;

    private static final int REASONS_KEPT = 1 << 14;

    public final Glossary glossary = new Glossary();
    public final List<Control> controls;
    private final Map<String, Object> description;
    private final World world;
    private final Scene scene;
    private final Inspector inspector;
    private final Panels panels;
    private final Tally tally;
    private final Gauges gauges = new Gauges();
    private final ReasonLog reasons;
    private final Subscription listening;
    private final AtomicReferenceArray<@Nullable Feed> feeds = new AtomicReferenceArray<>(MOST_FEEDS);

    /** The selected entity, and those that are linked to it. */
    private final long[] circle = new long[6];

    private int circleSize;
    private Feed current = new Feed(glossary);

    /** On the world's thread. */
    public Broadcast(World world, String title) {
        this.world = world;
        Catalogue catalogue = new Catalogue(world);
        controls = world.controls();
        scene = new Scene(world, catalogue.overlays, glossary);
        inspector = new Inspector(world, catalogue.components);
        panels = new Panels(world, controls, glossary);
        tally = new Tally(world, catalogue.events, WIDEST_MARK);
        description = catalogue.asJson(title, MAP_PIXELS);
        world.attach(gauges);
        description.put("controls", controls.stream().map(Catalogue::describe).toList());
        description.put("systems", gauges.systems());
        reasons = world.keepReasons(REASONS_KEPT);
        // What only the first frame allocates, such as cursors, is allocated here and not after a tick.
        write(current);
        listening = world.listen(this);
    }

    /** What stays the same, for JSON. */
    public Map<String, Object> description() {
        return new LinkedHashMap<>(description);
    }

    /** Any thread. It is empty when all feeds are taken. */
    public Optional<Feed> open() {
        Feed feed = new Feed(glossary);
        for (int i = 0; i < MOST_FEEDS; i++) {
            if (feeds.compareAndSet(i, null, feed)) return Optional.of(feed);
        }
        return Optional.empty();
    }

    /** Any thread. */
    public void drop(Feed feed) {
        for (int i = 0; i < MOST_FEEDS; i++) feeds.compareAndSet(i, feed, null);
    }

    @Override
    public void afterTick() {
        tally.count();
        serve();
    }

    @Override
    public void afterRestore() {
        tally.rewind();
    }

    /** On the world's thread. Writes each frame that is wanted. */
    public void serve() {
        for (int i = 0; i < MOST_FEEDS; i++) {
            Feed feed = feeds.get(i);
            if (feed != null && feed.isWanted()) {
                write(feed);
                feed.deliver();
            }
        }
    }

    @Override
    public Reason.@Nullable Values reason(long tick, long entity, Reason reason) {
        for (int i = 0; tick >= current.toldUntil && i < circleSize; i++) {
            if (circle[i] == entity) return current.sketch.reason(tick, entity, reason);
        }
        return null;
    }

    @Override
    public void close() {
        listening.close();
        reasons.close();
        world.attach(null);
    }

    private void write(Feed feed) {
        Tape tape = feed.sketch.tape;
        tape.clear();
        scene.write(feed.sketch, MOST_ENTITIES);
        gauges.write(tape);
        panels.write(Entities.NONE, tape);
        circleSize = inspector.gatherCircle(feed.selected, circle);
        for (int i = 0; i < circleSize; i++) {
            inspector.write(circle[i], tape);
            panels.write(circle[i], tape);
            scene.writeOverlaysOf(circle[i], feed.sketch);
        }
        writeNews(feed);
        scene.writeOverlays(feed.sketch);
    }

    private void writeNews(Feed feed) {
        long tick = world.tick();
        if (feed.toldAbout != feed.selected || feed.toldUntil > tick) feed.toldUntil = 0;
        current = feed;
        if (circleSize > 0) reasons.visit(this);
        feed.toldAbout = feed.selected;
        feed.toldUntil = tick;
        // The marks come twice a second, which is often enough for a timeline.
        if (tick < feed.markedAt || tick >= feed.markedAt + world.ticksPerSecond() / 2) {
            tally.write(feed.sketch.tape);
            feed.markedAt = tick;
        }
    }
}
