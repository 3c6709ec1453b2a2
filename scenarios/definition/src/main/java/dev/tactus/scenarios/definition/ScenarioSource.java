package dev.tactus.scenarios.definition;

import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a scenario was loaded from, short of its plugins' code. It loads again anywhere, without any other file.
 *
 * @param folder what the paths in the file are relative to
 */
public record ScenarioSource(String name, TextFile file, Path folder, List<ValueOverride> changes, Assets assets) {
    private static final String SCENARIO = "scenario";
    private static final String CHANGE = "scenario.change.";
    private static final String FILE = "scenario.file.";

    /** The same bundle with more changes. It shares the assets. */
    public ScenarioSource with(List<ValueOverride> more) {
        return new ScenarioSource(
                name,
                file,
                folder,
                Stream.concat(changes.stream(), more.stream()).toList(),
                assets);
    }

    public ScenarioSource unchanged() {
        return new ScenarioSource(name, file, folder, List.of(), assets);
    }

    /** As the attachments of a recording. */
    public Map<String, byte[]> toParts() {
        Map<String, byte[]> parts = new TreeMap<>(changesToParts(changes));
        parts.put(SCENARIO, join(name, file.place().source(), folder, file.text()));
        assets.files().forEach((key, bytes) -> parts.put(FILE + key, bytes));
        return parts;
    }

    /** Nothing if the parts hold no scenario. */
    public static Optional<ScenarioSource> fromParts(Map<String, byte[]> parts) {
        Map<String, byte[]> files = new TreeMap<>();
        parts.forEach((key, bytes) -> {
            if (key.startsWith(FILE)) files.put(key.substring(FILE.length()), bytes);
        });
        return Optional.ofNullable(parts.get(SCENARIO))
                .map(bytes -> split(bytes, 4))
                .map(words -> new ScenarioSource(
                        words.get(0),
                        new TextFile(Place.of(words.get(1)), words.get(3)),
                        Path.of(words.get(2)),
                        changesFromParts(parts),
                        new Assets(files)));
    }

    public static Map<String, byte[]> changesToParts(List<ValueOverride> changes) {
        Map<String, byte[]> parts = new TreeMap<>();
        for (ValueOverride change : changes) {
            Node.Scalar value = change.value();
            parts.put(
                    CHANGE + parts.size(),
                    join(change.key(), change.fromFlag(), value.plain(), value.folder(), value.text()));
        }
        return parts;
    }

    public static List<ValueOverride> changesFromParts(Map<String, byte[]> parts) {
        return Stream.iterate(0, i -> i + 1)
                .map(i -> parts.get(CHANGE + i))
                .takeWhile(Objects::nonNull)
                .map(bytes -> split(bytes, 5))
                .map(words -> new ValueOverride(
                        words.get(0),
                        new Node.Scalar(
                                Place.of("--set " + words.get(0) + "=" + words.get(4)),
                                words.get(4),
                                Boolean.parseBoolean(words.get(2)),
                                Path.of(words.get(3))),
                        Boolean.parseBoolean(words.get(1))))
                .toList();
    }

    private static byte[] join(Object... words) {
        return Stream.of(words)
                .map(Object::toString)
                .collect(Collectors.joining("\0"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static List<String> split(byte[] bytes, int count) {
        List<String> words = List.of(new String(bytes, StandardCharsets.UTF_8).split("\0", count));
        if (words.size() == count) return words;
        throw new BadInputException(Place.of("the recording"), "its scenario is damaged; record the run again");
    }
}
