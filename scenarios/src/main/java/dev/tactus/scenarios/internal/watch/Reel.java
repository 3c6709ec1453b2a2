package dev.tactus.scenarios.internal.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Parcels at even steps of ticks, within a number of bytes. Each time that they outgrow it, every other one is dropped. */
final class Reel {
    private final Parcel.Kind kind;
    private final long budget;
    private final Sketch sketch;
    private final Consumer<Sketch> writer;
    private final List<Parcel> parcels = new ArrayList<>();
    private long bytes;
    private long stride = 1;

    Reel(Parcel.Kind kind, long budget, Glossary glossary, Consumer<Sketch> writer) {
        this.kind = kind;
        this.budget = budget;
        this.writer = writer;
        sketch = new Sketch(new Tape(1024), glossary);
    }

    /** The most words of a parcel. Even if nothing compresses, the first and the last fit together. */
    int mostWords() {
        return (int) Math.min(1 << 22, budget / (2 * Integer.BYTES) * 9 / 10);
    }

    /** Takes the present tick if its turn has come. What was taken at this tick or later has been undone. */
    void offer(long tick) {
        while (!parcels.isEmpty() && parcels.get(parcels.size() - 1).tick() >= tick) {
            bytes -= parcels.remove(parcels.size() - 1).size();
        }
        if (!parcels.isEmpty() && !isDue(tick)) return;
        parcels.add(take(tick));
        bytes += parcels.get(parcels.size() - 1).size();
        thinTo(budget);
    }

    /** All parcels, with one of the present tick at the end. */
    List<Parcel> endingAt(long tick) {
        Parcel last = take(tick);
        thinTo(budget - last.size());
        return Stream.concat(parcels.stream().filter(parcel -> parcel.tick() < tick), Stream.of(last))
                .toList();
    }

    private boolean isDue(long tick) {
        return (tick - parcels.get(0).tick()) % stride == 0;
    }

    private Parcel take(long tick) {
        Tape tape = sketch.tape;
        do {
            tape.clear();
            writer.accept(sketch);
        } while (tape.grow(mostWords()));
        return Parcel.ofWords(kind, tick, tape.words(), tape.size());
    }

    private void thinTo(long most) {
        while (bytes > most && parcels.size() > 1) {
            stride *= 2;
            long first = parcels.get(0).tick();
            parcels.removeIf(parcel -> (parcel.tick() - first) % stride != 0);
            bytes = parcels.stream().mapToLong(Parcel::size).sum();
        }
    }
}
