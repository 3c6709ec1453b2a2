package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Required;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.formats.text.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON Schema of a plugin's section. Unless it is {@code strict}, a type's name can be one that the file declares. */
record SectionSchema(PluginCatalog catalog, boolean strict) {
    Map<String, Object> of(Section section) {
        if (!(section instanceof RecordSection<?> record)) return entities((EntitySection) section);
        if (record.defaultImport().isEmpty()) return of(ValueSpec.of(record));
        Map<String, Object> keys = Json.object(SectionFile.IMPORT, oneOrMore(ScenarioSchema.TEXT));
        keys.putAll(keys(ValueSpec.of(record)));
        return ScenarioSchema.closed(keys);
    }

    private Map<String, Object> of(ValueSpec spec) {
        return switch (spec.kind()) {
            case SCALAR -> ScenarioSchema.field(spec.field());
            case TEXT -> Json.object("type", List.of("string", "number", "boolean"));
            case TYPE_NAME ->
                strict
                        ? Json.object(
                                "enum", catalog.named(spec.raw()::isInstance).keySet())
                        : ScenarioSchema.TEXT;
            case OPTIONAL -> of(spec.argument(0));
            case LIST ->
                spec.argument(0).kind().isSingle()
                        ? oneOrMore(of(spec.argument(0)))
                        : ScenarioSchema.listOf(of(spec.argument(0)));
            case MAP -> ScenarioSchema.named(of(spec.argument(1)));
            case TYPE_MAP ->
                ScenarioSchema.anyOf(
                        of(spec.argument(0)),
                        strict
                                ? ScenarioSchema.closed(keys(spec))
                                : Json.object("type", "object", "properties", keys(spec)));
            case FIELD_MAP -> ScenarioSchema.closed(keys(spec));
            case FLAT_RECORD -> ScenarioSchema.group(spec.recordType(), "");
            case RECORD -> spec.keys().isEmpty() ? of(spec.parts().get(0)) : record(spec);
        };
    }

    private Map<String, Object> record(ValueSpec spec) {
        String[] required = spec.parts().stream()
                .filter(part -> part.has(Required.class))
                .map(ValueSpec::name)
                .toArray(String[]::new);
        Map<String, Object> mapping = ScenarioSchema.closed(keys(spec), required);
        return spec.shorthand().isPresent() ? ScenarioSchema.anyOf(ScenarioSchema.TEXT, mapping) : mapping;
    }

    private Map<String, Object> keys(ValueSpec spec) {
        Map<String, Object> keys = Json.object();
        switch (spec.kind()) {
            case FLAT_RECORD -> keys.putAll(ScenarioSchema.fields(spec.recordType(), ""));
            case FIELD_MAP -> spec.fields().forEach((key, field) -> keys.put(key, ScenarioSchema.field(field)));
            case TYPE_MAP ->
                catalog.named(spec.argument(0).raw()::isInstance)
                        .forEach((name, type) -> keys.put(name, of(spec.valueUnder(type))));
            default ->
                spec.parts()
                        .forEach(part ->
                                keys.putAll(part.has(Inline.class) ? keys(part) : Map.of(part.name(), of(part))));
        }
        return keys;
    }

    private Map<String, Object> entities(EntitySection section) {
        Map<String, Object> keys = ScenarioSchema.fields(section.type(), "");
        keys.keySet().retainAll(EntityExpander.fieldsOf(section));
        section.tuples()
                .forEach((key, fields) -> keys.put(
                        key,
                        ScenarioSchema.tuple(
                                fields.stream().map(ScenarioSchema::field).toList())));
        section.lists().forEach((key, list) -> keys.put(key, oneOrMore(ScenarioSchema.item(list))));
        keys.putAll(Json.object(
                "at",
                ScenarioSchema.point(),
                "with",
                ScenarioSchema.PREFAB,
                "vary",
                ScenarioSchema.named(ScenarioSchema.pair())));
        return ScenarioSchema.named(ScenarioSchema.closed(new TreeMap<>(keys)));
    }

    private static Map<String, Object> oneOrMore(Map<String, Object> item) {
        return ScenarioSchema.anyOf(ScenarioSchema.listOf(item), item);
    }
}
