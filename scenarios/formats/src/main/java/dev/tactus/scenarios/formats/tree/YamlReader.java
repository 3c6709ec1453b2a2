package dev.tactus.scenarios.formats.tree;

import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds a tree from the parser's events, so that each limit is met before the memory for passing it is spent. */
public final class YamlReader {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_ALIASES = 1000;
    private static final int MAX_VALUES = 500_000;

    private final TextFile file;
    private final Path folder;
    private final Mistakes mistakes;
    private final boolean located;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int aliases;
    private int values;
    private int deepest;

    /** A node with a name, and what an alias of it adds to the document. */
    private record Anchored(Node node, int values, int depth) {}

    private YamlReader(TextFile file, Path folder, Mistakes mistakes, boolean located) {
        this.file = file;
        this.folder = folder;
        this.mistakes = mistakes;
        this.located = located;
        // With a smaller buffer, the parser takes quadratic time over a long value.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(file.text().length() + 2)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        this.events =
                new Parse(settings).parseString(withoutJsonTabs(file.text())).iterator();
    }

    /** Reads a file's one document. Paths in it are relative to {@code folder}. */
    public static Node document(TextFile file, Path folder, Mistakes mistakes) {
        return new YamlReader(file, folder, mistakes, true).read();
    }

    /** Reads the value of a flag. Paths in it are relative to the current folder. */
    public static Node value(Place flag, String text, Mistakes mistakes) {
        return new YamlReader(new TextFile(flag, text), Path.of(""), mistakes, false).read();
    }

    /** JSON may be indented with tabs, which the parser refuses. It cannot hold a tab anywhere else. */
    private static String withoutJsonTabs(String text) {
        return text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text;
    }

    private Node read() {
        try {
            return onlyDocument();
        } catch (MarkedYamlEngineException syntax) {
            String context = syntax.getContextMark()
                    .filter(mark -> located && syntax.getContext() != null)
                    .map(mark -> " (" + syntax.getContext() + " that starts on line " + (mark.getLine() + 1) + ")")
                    .orElse("");
            throw mistakes.fatal(
                    placeOf(syntax.getProblemMark()), "bad YAML or JSON: " + syntax.getProblem() + context);
        } catch (ReaderException control) {
            String before = file.text().substring(0, Math.max(0, file.text().indexOf(control.getCodePoint())));
            throw mistakes.fatal(
                    TextFile.placeAfter(file.place(), before),
                    "YAML allows no " + Spelling.quote(Character.toString(control.getCodePoint())) + "; remove it");
        } catch (YamlEngineException | IllegalArgumentException other) {
            throw mistakes.fatal(file.place(), "bad YAML: " + other.getMessage());
        }
    }

    private Node onlyDocument() {
        Node document = new Node.Scalar(file.place(), "", true, folder);
        while (events.hasNext()) {
            if (events.next().getEventId() != Event.ID.DocumentStart) continue;
            Node next = node(events.next(), 1);
            if (next.isNull()) continue;
            if (!document.isNull()) {
                throw mistakes.fatal(next.place(), "a second document starts here; keep one to a file");
            }
            document = next;
        }
        return document;
    }

    private Node node(Event event, int depth) {
        Place place = placeOf(event.getStartMark());
        if (event instanceof AliasEvent alias) return alias(alias.getAlias().getValue(), place, depth);
        int valuesBefore = values;
        int deepestOutside = deepest;
        deepest = 0;
        count(1, depth, place);
        Node node = switch (event.getEventId()) {
            case SequenceStart -> sequence(place, depth);
            case MappingStart -> mapping(place, depth);
            default -> scalar((ScalarEvent) event, place);
        };
        Anchored anchored = new Anchored(node, values - valuesBefore, deepest - depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestOutside);
        return node;
    }

    private Node scalar(ScalarEvent event, Place place) {
        boolean text = !event.isPlain()
                || event.getTag().filter(tag -> tag.endsWith(":str")).isPresent();
        event.getTag()
                .filter(tag -> !tag.startsWith("tag:yaml.org,2002:"))
                .ifPresent(tag -> mistakes.add(
                        place,
                        "the tag " + Spelling.quote(tag) + " means nothing here; remove it, or quote the value"));
        return new Node.Scalar(place, event.getValue(), !text, folder);
    }

    private Node sequence(Place place, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            items.add(node(event, depth + 1));
        }
        return new Node.Sequence(place, items);
    }

    private Node mapping(Place place, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            Node key = node(event, depth + 1);
            Node value = node(events.next(), depth + 1);
            if (key instanceof Node.Scalar name) put(entries, new Node.Entry(name.text(), name.place(), value));
            else mistakes.add(key.place(), "a key must be a name, not " + key.describe());
        }
        return new Node.Mapping(place, entries);
    }

    private void put(Map<String, Node.Entry> entries, Node.Entry entry) {
        if (entry.key().equals("<<")) {
            mistakes.add(entry.place(), "YAML 1.2 has no merge key; for a prefab, use \"extends\"");
            return;
        }
        Node.Entry first = entries.putIfAbsent(entry.key(), entry);
        if (first == null) return;
        String where = located ? ", first on line " + first.place().line() : "";
        mistakes.add(entry.place(), "duplicate key " + Spelling.quote(entry.key()) + where + "; remove one of them");
    }

    private Node alias(String name, Place place, int depth) {
        if (++aliases > MAX_ALIASES) {
            throw mistakes.fatal(place, "there are more than " + MAX_ALIASES + " aliases, which is the limit");
        }
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            mistakes.add(place, "the alias " + Spelling.quote(name) + " has no whole anchor above it");
            return new Node.Broken(place);
        }
        count(anchored.values(), depth + anchored.depth(), place);
        return anchored.node();
    }

    private void count(int more, int depth, Place place) {
        values += more;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw mistakes.fatal(place, "values nest more than " + MAX_DEPTH + " deep, which is the limit");
        }
        if (values > MAX_VALUES) {
            throw mistakes.fatal(
                    place,
                    "there are more than " + MAX_VALUES + " values with aliases counted in full, which is the limit");
        }
    }

    private Place placeOf(Optional<Mark> mark) {
        return mark.filter(known -> located)
                .map(known -> file.place().at(known.getLine() + 1, known.getColumn() + 1))
                .orElse(file.place());
    }
}
