package dev.tactus.net.server;

import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.net.model.Priorities;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An operator's file of {@code key=value} lines. It may be a whole server's, so keys that are not about replication are passed over. */
public final class PriorityFile {
    private static final Pattern SETTING = Pattern.compile("(\\w+)[ \\t]*=([^#;]*)");

    private PriorityFile() {}

    /** The priorities as these stripped lines change them. */
    public static Priorities apply(List<String> lines, Priorities start, Diagnostics diagnostics) {
        Priorities priorities = start;
        List<String> own =
                lines.stream().filter(PriorityFile::isAboutReplication).toList();
        for (String line : own) priorities = apply(line, priorities, diagnostics);
        if (own.isEmpty()) {
            diagnostics.refuse(
                    lines, "there is no setting of replication in it; add a line such as ZombieUpdateDelta=0.7");
        }
        return priorities;
    }

    private static boolean isAboutReplication(String line) {
        Matcher setting = SETTING.matcher(line);
        return setting.lookingAt()
                && (Priorities.fieldOf(setting.group(1)).isPresent()
                        || line.toLowerCase(Locale.ROOT).startsWith("zombieupdate"));
    }

    private static Priorities apply(String line, Priorities before, Diagnostics diagnostics) {
        MatchResult setting = SETTING.matcher(line).results().findFirst().orElseThrow();
        Set<String> aliases = new TreeSet<>(Priorities.ALIASES.keySet());
        String key = aliases.stream()
                .filter(setting.group(1)::equalsIgnoreCase)
                .findAny()
                .orElse(setting.group(1));
        try {
            return before.with(key, setting.group(2).strip().replaceAll("^[\"']|[\"']$", ""));
        } catch (IllegalArgumentException wrong) {
            if (Priorities.fieldOf(key).isEmpty()) diagnostics.refuseUnknown(line, "setting", key, aliases);
            else diagnostics.refuse(line, key + ": " + wrong.getMessage());
            return before;
        }
    }
}
