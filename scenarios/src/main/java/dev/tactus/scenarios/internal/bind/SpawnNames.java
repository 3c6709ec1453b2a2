package dev.tactus.scenarios.internal.bind;

import dev.tactus.scenarios.internal.text.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the handle that {@code name} or {@code name[index]} has. A new world gives out 1, 2, 3 and so on. */
public final class SpawnNames {
    private static final Pattern MEMBER = Pattern.compile("(.*)\\[(\\d{1,9})]");

    private final Map<String, Range> spawns = new LinkedHashMap<>();
    private long total;

    record Range(long before, int count) {
        long handle(int index) {
            return before + index + 1;
        }
    }

    /** Spawns come in the order in which they are made. Returns how many entities there are with this one. */
    public long add(String name, int count) {
        spawns.put(name, new Range(total, count));
        total += count;
        return total;
    }

    /** Throws {@link IllegalArgumentException} with the likely fix. */
    public long handleOf(String text) {
        Matcher member = MEMBER.matcher(text);
        boolean indexed = !spawns.containsKey(text) && member.matches();
        String name = indexed ? member.group(1) : text;
        Range spawn = rangeOf(name);
        int index = indexed ? Integer.parseInt(member.group(2)) : 0;
        if (indexed ? index < spawn.count() : spawn.count() == 1) {
            return spawn.handle(index);
        }
        throw new IllegalArgumentException("spawn " + Spelling.quote(name) + " has " + spawn.count()
                + " entities; name one of them, counting from \"" + name + "[0]\"");
    }

    Range rangeOf(String name) {
        Range spawn = spawns.get(name);
        if (spawn != null) {
            return spawn;
        }
        throw new IllegalArgumentException(
                "unknown spawn " + Spelling.quote(name) + Spelling.hint(name, spawns.keySet()));
    }
}
