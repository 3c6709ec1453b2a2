package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.scenarios.formats.text.Json;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Numbers the texts, pens and faults that tapes mention. The world's thread adds to it without allocating, and any thread reads it. */
public final class InternTable {
    /** Only an overlay whose texts are not constants comes to this many. */
    private static final int MOST = 8192;

    private final Object[] entries = new Object[MOST];
    private final Object2IntMap<Object> numbers = new Object2IntOpenHashMap<>(MOST);
    private final AtomicInteger size = new AtomicInteger();

    private record Fault(String message) {}

    InternTable() {
        numberOf("?");
    }

    int numberOf(Object entry) {
        int number = numbers.getOrDefault(entry, -1);
        if (number >= 0 || size.get() == MOST) return Math.max(0, number);
        entries[size.get()] = entry;
        numbers.put(entry, size.get());
        return size.getAndIncrement();
    }

    /** What a plugin's code throws while it is watched must not end the run, so the page tells of it. */
    void fault(String culprit, RuntimeException thrown) {
        numberOf(new Fault(culprit + " is left out, because it threw " + thrown));
    }

    /** The entries from a number on, for JSON. */
    public List<Object> from(int first) {
        return Arrays.stream(entries, first, size.get())
                .map(InternTable::asJson)
                .toList();
    }

    private static Object asJson(Object entry) {
        if (entry instanceof Pen pen) {
            return Json.object("meaning", pen.meaning(), "colour", pen.colour(), "style", pen.style());
        }
        if (entry instanceof Fault fault) return Json.object("fault", fault.message());
        if (entry instanceof Reason reason) {
            return Json.object(
                    "text",
                    reason.text(Collections.nCopies(Reason.MAX_VALUES, "{}")),
                    "topic",
                    reason.topic(),
                    "part",
                    reason.part());
        }
        return entry.toString();
    }
}
