package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A file that holds one section, to be imported by a scenario or read alone. */
public final class SectionFile {
    /** Of the file format. */
    public static final int VERSION = 1;

    static final String IMPORT = "import";

    private SectionFile() {}

    /** Reads a file alone. {@code finish} checks the record, and makes the result. */
    public static <T extends Record, R> R read(
            TextFile file, RecordSection<T> section, BiFunction<T, Diagnostics, R> finish) {
        SourceMap source = new SourceMap(new Checker(new Mistakes()), file.place());
        Optional<R> result = new ValueBinder(source, new RecordBinder(source.check), (role, name) -> Optional.empty())
                .bind(ValueSpec.of(section), parse(file, section), section.key())
                .map(record -> finish.apply(section.recordClass().cast(record), source));
        source.stopIfRefused();
        return result.orElseThrow();
    }

    /** The files that a section imports, with its own entries laid over them. */
    static Node.Mapping merge(RecordSection<?> section, Node node, Assets assets, Checker check) {
        Assets.Kind<Node.Mapping> kind = new Assets.Kind<>(
                section.key(),
                ScenarioBinder.MAX_MEBIBYTES,
                Node.Mapping.class,
                (place, bytes) -> parse(TextFile.of(place, bytes), section));
        Node.Mapping own = check.mapping(node, section.key(), keysWith(IMPORT, section));
        Node.Mapping merged = Node.Mapping.empty(node.place());
        for (Node file : own.get(IMPORT).map(Checker::oneOrMore).orElse(List.of())) {
            Optional<Node.Mapping> imported =
                    check.scalar(file, IMPORT).flatMap(name -> check.mistakes.attempt(() -> assets.load(name, kind)));
            // Without the file, all that it defines would be called unknown.
            if (imported.isEmpty()) check.mistakes.throwIfAny();
            merged = merged.under(imported.orElseThrow());
        }
        return merged.under(own.only(ValueSpec.of(section).keys()));
    }

    /** Its names are checked later, since they may come from another file. */
    private static Node.Mapping parse(TextFile file, RecordSection<?> section) {
        Checker check = new Checker(new Mistakes());
        String what = "file of " + section.key();
        Node.Mapping root = check.mapping(
                YamlReader.document(file, Path.of(""), check.mistakes), "a " + what, keysWith("version", section));
        check.version(root, what, VERSION);
        check.mistakes.throwIfAny();
        return root.only(ValueSpec.of(section).keys());
    }

    private static List<String> keysWith(String key, RecordSection<?> section) {
        return Stream.concat(Stream.of(key), ValueSpec.of(section).keys().stream())
                .toList();
    }
}
