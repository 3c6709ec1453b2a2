package dev.tactus.scenarios.internal.bind;

import dev.tactus.net.model.Priorities;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An operator's file of {@code key=value} lines. It may be a whole server's, so keys that are not about replication are passed over. */
public final class PriorityFile {
    public static final int MAX_MEBIBYTES = 1;

    private PriorityFile() {}

    public static Priorities apply(TextFile file, Priorities start) {
        Priorities priorities = start;
        boolean any = false;
        for (Matcher line =
                        Pattern.compile("(?m)^[ \\t]*(\\w+)[ \\t]*=([^#;\\n]*)").matcher(file.text());
                line.find(); ) {
            String key = Priorities.ALIASES.keySet().stream()
                    .filter(line.group(1)::equalsIgnoreCase)
                    .findAny()
                    .orElse(line.group(1));
            if (Priorities.fieldOf(key).isEmpty()
                    && !key.toLowerCase(Locale.ROOT).startsWith("zombieupdate")) {
                continue;
            }
            try {
                priorities = priorities.with(key, line.group(2).strip().replaceAll("^[\"']|[\"']$", ""));
                any = true;
            } catch (IllegalArgumentException wrong) {
                throw new BadInputException(
                        TextFile.placeAfter(file.place(), file.text().substring(0, line.start(1))),
                        Priorities.fieldOf(key).isEmpty()
                                ? "unknown setting " + Spelling.quote(key)
                                        + Spelling.hint(key, new TreeSet<>(Priorities.ALIASES.keySet()))
                                : key + ": " + wrong.getMessage());
            }
        }
        if (any) {
            return priorities;
        }
        throw new BadInputException(
                file.place(), "there is no setting of replication in it; add a line such as ZombieUpdateDelta=0.7");
    }
}
