package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.data.Entities;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the handle that {@code name} or {@code name[index]} has. A new world gives out 1, 2, 3 and so on. */
public final class SpawnNames {
    private static final Pattern MEMBER = Pattern.compile("(.*)\\[(\\d{1,9})]");

    private final Map<String, Range> spawns = new LinkedHashMap<>();
    private long total;

    /** The entities of a spawn, in as many equal runs as it has {@code copies}. */
    record Range(long before, int count, int copies) {
        long handle(int index) {
            return before + index + 1;
        }

        /** The match of an entity of {@code other}, in its own copy if both have copies. A shorter run starts over. */
        long partnerOf(Range other, int index) {
            if (count == 0) return Entities.NONE;
            if (copies != other.copies) return handle(index % count);
            int run = count / copies;
            int otherRun = other.count / copies;
            return handle(index / otherRun * run + index % otherRun % run);
        }
    }

    /** Spawns come in the order in which they are made. Returns how many entities there are with this one. */
    public long add(String name, int count) {
        return add(name, count, 1);
    }

    long add(String name, int count, int copies) {
        spawns.put(name, new Range(total, count, copies));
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
