package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Required;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a section's values, and notes where each was written. One that is wrong is reported, and left out or given its default. */
final class ValueBinder {
    private final SourceMap source;
    private final Checker check;
    private final RecordBinder records;
    private final BiFunction<Class<?>, Node.Entry, Optional<RecordType<?>>> types;

    /** {@code types} finds the type of some class that a key names. */
    ValueBinder(
            SourceMap source, RecordBinder records, BiFunction<Class<?>, Node.Entry, Optional<RecordType<?>>> types) {
        this.source = source;
        this.check = source.check;
        this.records = records;
        this.types = types;
    }

    Optional<Object> bind(ValueSpec spec, Node node, String what) {
        Optional<?> value = switch (spec.kind()) {
            case SCALAR -> check.value(node, spec.field(), what);
            case TEXT -> check.text(node, what).map(SourceMap::distinct);
            case TYPE_NAME -> check.scalar(node, what).flatMap(name -> types.apply(spec.raw(), name.asKey()));
            case OPTIONAL -> Optional.of(bind(spec.argument(0), node, what));
            case LIST -> Optional.of(list(spec.argument(0), node, what));
            case MAP -> Optional.of(byName(spec, check.mapping(node, what), what));
            case FIELD_MAP ->
                Optional.of(byName(spec, check.mapping(node, what, spec.keys()).only(spec.keys()), what));
            case TYPE_MAP -> Optional.of(byType(spec, node, what));
            case FLAT_RECORD -> records.tryBind(spec.recordType(), node, what);
            case RECORD -> record(spec, node, what);
        };
        return value.map(found -> source.locate(found, node));
    }

    private List<Object> list(ValueSpec item, Node node, String what) {
        return (node instanceof Node.Scalar && item.kind().isSingle()
                        ? Checker.oneOrMore(node)
                        : check.list(node, what))
                .stream().flatMap(each -> bind(item, each, what).stream()).toList();
    }

    private Map<String, Object> byName(ValueSpec spec, Node.Mapping mapping, String what) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Node.Entry entry : mapping.entries().values()) {
            String name =
                    SourceMap.distinct(PrefabBinder.validName(entry, check).name());
            source.locate(name, Node.Mapping.empty(entry.place()));
            bind(spec.argument(1), entry.value(), what + "." + name)
                    .ifPresentOrElse(value -> values.put(name, value), () -> source.leaveOut(name));
        }
        return Collections.unmodifiableMap(values);
    }

    /** A type's name alone is that type with all its defaults. */
    private Map<RecordType<?>, Object> byType(ValueSpec spec, Node node, String what) {
        Map<RecordType<?>, Object> values = new LinkedHashMap<>();
        Collection<Node.Entry> entries = node instanceof Node.Scalar name && !name.isNull()
                ? List.of(name.asKey())
                : check.mapping(node, what).entries().values();
        for (Node.Entry entry : entries) {
            types.apply(spec.argument(0).raw(), entry)
                    .map(type -> source.locate(type, Node.Mapping.empty(entry.place())))
                    .ifPresent(type -> bind(spec.valueUnder(type), entry.value(), entry.key())
                            .ifPresent(value -> values.put(type, value)));
        }
        return Collections.unmodifiableMap(values);
    }

    private Optional<Object> record(ValueSpec spec, Node node, String what) {
        Node.Mapping mapping = spec.shorthand()
                .filter(key -> node instanceof Node.Scalar && !node.isNull())
                .map(key -> Node.Mapping.empty(node.place()).with(key, node))
                .orElseGet(() ->
                        spec.keys().isEmpty() ? check.mapping(node, what) : check.mapping(node, what, spec.keys()));
        List<Object> values = spec.parts().stream()
                .flatMap(part -> part(part, mapping, what).stream())
                .toList();
        return values.size() < spec.parts().size()
                ? Optional.empty()
                : check.attempt(node.place(), () -> spec.create(values));
    }

    private Optional<Object> part(ValueSpec part, Node.Mapping record, String what) {
        if (part.has(Inline.class)) {
            return bind(part, part.kind() == ValueSpec.Kind.MAP ? record : record.only(part.keys()), what);
        }
        String path = what + "." + part.name();
        if (part.has(Required.class) || part.kind() == ValueSpec.Kind.TYPE_NAME) {
            return check.required(record, part.name(), what).flatMap(node -> bind(part, node, path));
        }
        Optional<Node> given = record.get(part.name());
        Optional<Object> value = given.flatMap(node -> bind(part, node, path));
        return value.or(() -> switch (part.kind()) {
            case SCALAR -> Optional.of(part.field().defaultValue());
            case TEXT -> Optional.of(part.defaultText());
            case OPTIONAL -> Optional.of(Optional.empty());
            default ->
                given.isPresent() ? value : bind(part, new Node.Scalar(record.place(), "", true, Path.of("")), path);
        });
    }
}
