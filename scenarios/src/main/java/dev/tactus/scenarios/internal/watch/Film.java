package dev.tactus.scenarios.internal.watch;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.internal.text.Json;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Follows a run, and keeps as much of it as fits into a page of a given size. */
public final class Film implements WorldListener, Subscription {
    private static final int REASONS_PER_TICK = 1 << 20;
    private static final int MOST_MAP_PIXELS = 1024;

    private final World world;
    private final long limit;
    private final Glossary glossary = new Glossary();
    private final Map<String, Object> description;
    private final Scene scene;
    private final Inspector inspector;
    private final Tally tally;
    private final Reel frames;
    private final Reel details;
    private final Chronicle chronicle;
    private final ReasonLog reasons;
    private final Subscription listening;

    /** On the world's thread. The limit is in bytes. */
    public Film(World world, String title, long limit) {
        this.world = world;
        this.limit = limit;
        Catalogue catalogue = new Catalogue(world);
        // A pixel takes up to four bytes, so the map takes an eighth at the very most.
        description = catalogue.asJson(title, (int) Math.min(MOST_MAP_PIXELS, Math.sqrt(limit / 32.0)));
        scene = new Scene(world, catalogue.overlays, glossary);
        inspector = new Inspector(world, catalogue.components);
        tally = new Tally(world, catalogue.events, Long.MAX_VALUE);
        long room = Page.roomIn(limit)
                - Parcel.ofText(Parcel.Kind.CATALOGUE, Json.line(description)).size();
        // The rest is for the glossary and the event marks.
        frames = new Reel(Parcel.Kind.FRAME, room * 60 / 100, glossary, this::writeFrame);
        details = new Reel(Parcel.Kind.DETAILS, room * 22 / 100, glossary, this::writeDetails);
        chronicle = new Chronicle(room * 10 / 100, glossary);
        reasons = world.keepReasons(REASONS_PER_TICK);
        listening = world.listen(this);
        shoot();
    }

    @Override
    public void afterTick() {
        tally.count();
        reasons.visit(chronicle);
        reasons.clear();
        shoot();
    }

    @Override
    public void afterRestore() {
        tally.rewind();
        chronicle.rewind(world.tick());
        shoot();
    }

    /** Writes the page of the run so far. */
    public void writeTo(OutputStream out) throws IOException {
        List<Parcel> parcels = new ArrayList<>(frames.endingAt(world.tick()));
        parcels.addAll(details.endingAt(world.tick()));
        parcels.add(chronicle.pack());
        parcels.add(marks());
        description.put("glossary", glossary.from(0));
        description.put(
                "reasonsKept", Json.object("lastEntity", chronicle.lastEntity(), "firstTick", chronicle.firstTick()));
        parcels.add(0, Parcel.ofText(Parcel.Kind.CATALOGUE, Json.line(description)));
        // Hundreds of event types or thousands of texts can take more than was left for them.
        while (parcels.size() > 2 && parcels.stream().mapToLong(Parcel::size).sum() > Page.roomIn(limit)) {
            parcels.remove(Collections.max(parcels.subList(2, parcels.size()), Comparator.comparingInt(Parcel::size)));
        }
        Page.write(parcels, out);
    }

    @Override
    public void close() {
        listening.close();
        reasons.close();
    }

    private void shoot() {
        frames.offer(world.tick());
        details.offer(world.tick());
    }

    private void writeFrame(Sketch sketch) {
        scene.write(sketch, frames.mostWords() / (4 * Scene.WORDS_PER_ENTITY));
        scene.writeOverlays(sketch);
    }

    /** The oldest entities come first, so those are the ones that have details if not all fit. */
    private void writeDetails(Sketch sketch) {
        LongArrayList entities = new LongArrayList();
        for (Cursor rows = world.query(Query.with()); rows.next(); ) {
            entities.addElements(entities.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
        entities.unstableSort((first, second) -> Integer.compare(Entities.index(first), Entities.index(second)));
        for (int i = 0; i < entities.size() && !sketch.tape.isCut(); i++) {
            inspector.write(entities.getLong(i), sketch.tape);
            scene.writeOverlaysOf(entities.getLong(i), sketch);
        }
    }

    private Parcel marks() {
        Tape tape = new Tape(1024);
        do {
            tally.write(tape);
        } while (tape.grow(1 << 22));
        return Parcel.ofWords(Parcel.Kind.LOG, 0, tape.words(), tape.size());
    }
}
