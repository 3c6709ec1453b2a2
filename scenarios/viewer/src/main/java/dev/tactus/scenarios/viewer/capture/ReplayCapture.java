package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.formats.text.Json;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Follows a run, and keeps as much of it as fits into a page of a given size. */
public final class ReplayCapture implements WorldListener, Subscription {
    private static final int REASONS_PER_TICK = 1 << 20;
    private static final int MOST_MAP_PIXELS = 1024;

    private final World world;
    private final long limit;
    private final InternTable interned = new InternTable();
    private final Map<String, Object> description;
    private final SceneWriter scene;
    private final Inspector inspector;
    private final EventHistogram histogram;
    private final FrameBuffer frames;
    private final FrameBuffer details;
    private final ReasonArchive archive;
    private final MetricCurves curves;
    private final ReasonLog reasons;
    private final Subscription listening;

    /** On the world's thread. The limit is in bytes. */
    public ReplayCapture(World world, String title, long limit) {
        this.world = world;
        this.limit = limit;
        ViewerCatalogue catalogue = new ViewerCatalogue(world);
        // A pixel takes up to four bytes, so the map takes an eighth at the very most.
        description = catalogue.asJson(title, (int) Math.min(MOST_MAP_PIXELS, Math.sqrt(limit / 32.0)));
        scene = new SceneWriter(world, catalogue.overlays, interned);
        inspector = new Inspector(world, catalogue.components);
        histogram = new EventHistogram(world, catalogue.events, Long.MAX_VALUE);
        long room = ViewerFiles.roomIn(limit)
                - CompressedBlock.ofText(CompressedBlock.Kind.CATALOGUE, Json.line(description))
                        .size();
        // The rest is for the interned texts and the event marks.
        frames = new FrameBuffer(CompressedBlock.Kind.FRAME, room * 60 / 100, interned, this::writeFrame);
        details = new FrameBuffer(CompressedBlock.Kind.DETAILS, room * 22 / 100, interned, this::writeDetails);
        archive = new ReasonArchive(room * 10 / 100, interned);
        curves = new MetricCurves(world);
        reasons = world.keepReasons(REASONS_PER_TICK);
        listening = world.listen(this);
        shoot();
    }

    @Override
    public void afterTick() {
        histogram.count();
        reasons.visit(archive);
        reasons.clear();
        shoot();
    }

    @Override
    public void afterRestore() {
        histogram.rewind();
        archive.rewind(world.tick());
        shoot();
    }

    /** Adds a fact about the run, for JSON. */
    public void describe(String key, Object value) {
        description.put(key, value);
    }

    /** Writes the page of the run so far. */
    public void writeTo(OutputStream out) throws IOException {
        List<CompressedBlock> blocks = new ArrayList<>(frames.endingAt(world.tick()));
        blocks.addAll(details.endingAt(world.tick()));
        blocks.add(archive.pack());
        blocks.add(marks());
        description.put("curves", curves.asJson());
        description.put("interned", interned.from(0));
        description.put(
                "reasonsKept", Json.object("lastEntity", archive.lastEntity(), "firstTick", archive.firstTick()));
        blocks.add(0, CompressedBlock.ofText(CompressedBlock.Kind.CATALOGUE, Json.line(description)));
        // Hundreds of event types or thousands of texts can take more than was left for them.
        while (blocks.size() > 2
                && blocks.stream().mapToLong(CompressedBlock::size).sum() > ViewerFiles.roomIn(limit)) {
            blocks.remove(
                    Collections.max(blocks.subList(2, blocks.size()), Comparator.comparingInt(CompressedBlock::size)));
        }
        ViewerFiles.write(blocks, out);
    }

    @Override
    public void close() {
        listening.close();
        reasons.close();
    }

    private void shoot() {
        frames.offer(world.tick());
        details.offer(world.tick());
        curves.offer();
    }

    private void writeFrame(OverlayWriter drawing) {
        scene.write(drawing, frames.mostWords() / (4 * SceneWriter.WORDS_PER_ENTITY));
        scene.writeOverlays(drawing);
    }

    /** The oldest entities come first, so those are the ones that have details if not all fit. */
    private void writeDetails(OverlayWriter drawing) {
        LongArrayList entities = new LongArrayList();
        for (Cursor rows = world.query(Query.with()); rows.next(); ) {
            entities.addElements(entities.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
        entities.unstableSort((first, second) -> Integer.compare(Entities.index(first), Entities.index(second)));
        for (int i = 0; i < entities.size() && !drawing.tape.isCut(); i++) {
            inspector.write(entities.getLong(i), drawing.tape);
            scene.writeOverlaysOf(entities.getLong(i), drawing);
        }
    }

    private CompressedBlock marks() {
        FrameTape tape = new FrameTape(1024);
        do {
            histogram.write(tape);
        } while (tape.grow(1 << 22));
        return CompressedBlock.ofWords(CompressedBlock.Kind.LOG, 0, tape.words(), tape.size());
    }
}
