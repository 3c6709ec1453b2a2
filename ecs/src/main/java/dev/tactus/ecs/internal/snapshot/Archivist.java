package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import java.util.List;

/** Saves, restores and hashes one world. After their first use, none of the three allocates. */
public final class Archivist {
    private final Store store;
    private final Layout layout;
    private final State[] states;
    private final long[] stateKeys;
    private final Hasher hasher = new Hasher();
    private final TapeReader in = new TapeReader();
    private final Image backup = new Image();
    private final FiledBirths filedBirths = new FiledBirths();
    private final RowLoader ownLoader;

    /** The last layout from elsewhere that was found to fit, and its loader. */
    private Layout fitting;

    private RowLoader fittingLoader;

    public Archivist(Store store, int ticksPerSecond) {
        this.store = store;
        this.layout = Layout.of(store, ticksPerSecond);
        List<Resource<?>> keys = store.resources.ofKind(Resource.Kind.STATE);
        this.states = keys.stream().map(key -> (State) store.resources.get(key)).toArray(State[]::new);
        this.stateKeys = keys.stream().mapToLong(key -> Mix.name(key.name())).toArray();
        this.ownLoader = new RowLoader(store, layout, in, false);
        this.fitting = layout;
        this.fittingLoader = ownLoader;
    }

    public long hash() {
        hasher.finish(); // A state that threw last time has left part of itself behind.
        RowWriter.write(store, hasher);
        writeStates(hasher);
        return hasher.finish();
    }

    public void save(Image image) {
        image.layout = null;
        saveRows(image);
        saveStates(image);
        image.symbols = store.symbols.all();
        image.tick = store.tick;
        image.filedBirths = store.journal.isOn() ? filedBirths : null;
        image.layout = layout;
    }

    /** Restores the image, or throws and leaves the state as it was. */
    @SuppressWarnings("ReferenceEquality") // Only this world's own images have its very layout.
    public void restore(Image image) {
        Layout saved = image.layout();
        boolean foreign = saved != layout;
        if (foreign && saved != fitting) admit(saved);
        saveStates(backup);
        if (foreign) saveRows(backup);
        boolean done = false;
        try {
            loadStates(image.states, saved);
            for (int i = 0; foreign && i < image.symbols.size(); i++) store.symbols.learn(image.symbols.get(i));
            (foreign ? fittingLoader : ownLoader).load(image);
            done = true;
        } catch (RuntimeException failure) {
            throw refusal(failure);
        } finally {
            if (!done) rollBack(foreign);
        }
        long[] births = foreign ? filedBirths.of(image) : image.births;
        if (births != null) store.index.restoreBirths(births);
        store.resources.resetCachesAndObservers();
    }

    private void rollBack(boolean rowsToo) {
        loadStates(backup.states, layout);
        if (!rowsToo) return;
        ownLoader.load(backup);
        store.index.restoreBirths(backup.births);
    }

    private void admit(Layout saved) {
        String misfit = LayoutFit.problem(saved, layout);
        if (misfit != null) throw refusal(new SnapshotException(misfit));
        fittingLoader = new RowLoader(store, saved, in, true);
        fitting = saved;
    }

    private void saveRows(Image image) {
        image.rows.clear();
        RowWriter.write(store, image.rows);
        image.places = store.index.copyPlaces(image.places);
        image.births = store.index.copyBirths(image.births);
        image.alive = store.index.alive();
    }

    private void saveStates(Image image) {
        image.states.clear();
        writeStates(image.states);
    }

    /** Each key follows its state, and so shows whether a load read as much as the save wrote. */
    private void writeStates(Sink out) {
        for (int i = 0; i < states.length; i++) {
            states[i].save(out);
            out.writeLong(stateKeys[i]);
        }
    }

    private void loadStates(Tape tape, Layout saved) {
        in.start(tape);
        for (int i = 0; i < states.length; i++) {
            Layout.Entry entry = saved.states().get(i);
            in.setVersion((int) entry.value());
            states[i].load(in);
            if (in.readLong() != stateKeys[i]) {
                throw new SnapshotException("resource \"" + entry.name() + "\" loads other values than it saved");
            }
        }
        in.requireEnd();
    }

    private static SnapshotException refusal(RuntimeException failure) {
        // These three are thrown on purpose, with a message that stands alone.
        boolean explained = failure instanceof SnapshotException
                || failure instanceof IllegalStateException
                || failure instanceof IllegalArgumentException;
        String cause = explained ? failure.getMessage() : failure.toString();
        return new SnapshotException("cannot restore the snapshot: " + cause, failure);
    }
}
