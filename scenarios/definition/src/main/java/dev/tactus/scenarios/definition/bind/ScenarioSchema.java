package dev.tactus.scenarios.definition.bind;

import static dev.tactus.scenarios.formats.text.Json.object;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Metric;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of scenario files, for editors. Components and settings come from their records. */
public final class ScenarioSchema {
    static final Map<String, Object> TEXT = object("type", "string");
    static final Map<String, Object> PREFAB = object("$ref", "#/definitions/prefab");

    private static final Map<String, Object> KNOWN = object("$ref", "#/definitions/knownComponents");

    private ScenarioSchema() {}

    public static Map<String, Object> of(PluginCatalog catalog) {
        Map<String, Object> expression = object("type", List.of("string", "number", "boolean"));
        Map<String, Object> expressions = named(expression);
        Map<String, Object> sections = object(
                "$schema",
                TEXT,
                "version",
                object("const", ScenarioBinder.VERSION),
                "description",
                TEXT,
                "seed",
                orParam(object("type", "integer", "default", 0)),
                "rate",
                whole(1, WorldBuilder.MAX_RATE, ScenarioBinder.DEFAULT_RATE, "Ticks a second."),
                "ticks",
                whole(0, Long.MAX_VALUE, ScenarioBinder.DEFAULT_TICKS, "The length of a run."),
                "params",
                named(param()),
                "map",
                anyOf(TEXT, map()),
                "plugins",
                plugins(catalog),
                "prefabs",
                named(PREFAB),
                "spawns",
                named(spawn()),
                "inputs",
                listOf(input(catalog)),
                "metrics",
                named(anyOf(expression, metric(expression))),
                "stop",
                expressions,
                "invariants",
                expressions,
                "experiment",
                experiment());
        sections.put(
                EmbeddedFiles.KEY, named(anyOf(TEXT, closed(object(EmbeddedFiles.GZIP, TEXT), EmbeddedFiles.GZIP))));
        sections.put(DurationBinder.SECONDS, seconds("The length of a run, in the place of ticks."));
        catalog.sections()
                .forEach(section -> sections.putIfAbsent(section.key(), new SectionSchema(catalog, false).of(section)));
        Map<String, Object> schema =
                object("$schema", "http://json-schema.org/draft-07/schema#", "title", "Tactus scenario");
        schema.putAll(closed(sections, "version"));
        schema.put("if", declaresComponents(catalog));
        schema.put("else", knownComponentsOnly(catalog));
        schema.put("definitions", definitions(catalog));
        return schema;
    }

    private static Map<String, Object> definitions(PluginCatalog catalog) {
        Map<String, Object> param = object("type", "string", "pattern", "^\\$\\{?" + ParamBinder.NAME + "\\}?$");
        Map<String, Object> components = prefabKeys(catalog);
        Map<String, Object> known = object(
                "propertyNames",
                object("enum", components.keySet()),
                "properties",
                object(Families.CHILDREN, named(KNOWN)));
        return object(
                "param", param, "prefab", object("type", "object", "properties", components), "knownComponents", known);
    }

    private static Map<String, Object> declaresComponents(PluginCatalog catalog) {
        Stream<Section> declaring = catalog.sections()
                .filter(section -> section instanceof RecordSection<?> record
                        && Section.TypeSource.class.isAssignableFrom(record.recordClass()));
        return object(
                "anyOf",
                declaring
                        .map(section -> object("required", List.of(section.key())))
                        .toList());
    }

    /** For a file that declares no components or events of its own. */
    private static Map<String, Object> knownComponentsOnly(PluginCatalog catalog) {
        Map<String, Object> places = object(
                "prefabs",
                named(KNOWN),
                "inputs",
                object(
                        "items",
                        object(
                                "propertyNames",
                                object("enum", inputKeys(catalog).keySet()))));
        catalog.sections()
                .filter(EntitySection.class::isInstance)
                .forEach(section -> places.put(
                        section.key(), object("additionalProperties", object("properties", object("with", KNOWN)))));
        catalog.sections().forEach(section -> {
            Map<String, Object> strict = new SectionSchema(catalog, true).of(section);
            if (!strict.equals(new SectionSchema(catalog, false).of(section))) {
                places.putIfAbsent(section.key(), strict);
            }
        });
        return object("properties", places);
    }

    private static Map<String, Object> param() {
        Map<String, Object> single = object("type", List.of("string", "number", "boolean"));
        Map<String, Object> number = object("type", "number");
        return closed(
                object(
                        "type",
                        object("enum", ParamBinder.TYPES),
                        "default",
                        single,
                        "min",
                        number,
                        "max",
                        number,
                        "choices",
                        listOf(single),
                        "description",
                        TEXT),
                "type",
                "default");
    }

    private static Map<String, Object> metric(Map<String, Object> expression) {
        Map<String, Object> keys = object("value", expression, "unit", TEXT, "meaning", TEXT);
        keys.put("kind", constants(List.of(Metric.Kind.values())));
        keys.put("better", constants(List.of(Metric.Better.values())));
        return closed(keys, "value");
    }

    private static Map<String, Object> constants(List<? extends Enum<?>> constants) {
        return object("enum", constants.stream().map(Spelling::of).toList());
    }

    private static Map<String, Object> experiment() {
        Map<String, Object> single = object("type", List.of("string", "number", "boolean"));
        Map<String, Object> bound = orParam(object("type", "number"));
        Map<String, Object> expectation =
                object("metric", TEXT, "of", object("enum", Experiment.STATISTICS), "arm", TEXT);
        expectation.putAll(object("difference", object("type", "boolean"), "min", bound, "max", bound));
        Map<String, Object> keys =
                object("seeds", whole(1, Experiment.MAX_RUNS, Experiment.DEFAULT_SEEDS, "Runs of each arm."));
        keys.putAll(
                object("arms", named(named(single)), "sweep", named(anyOf(single, listOf(single))), "baseline", TEXT));
        keys.putAll(object(
                "pareto",
                anyOf(named(object("enum", List.of("min", "max"))), listOf(TEXT)),
                "missing",
                named(anyOf(bound, object("type", "string", "pattern", "^" + Experiment.INFINITY + "$"))),
                "expect",
                named(closed(expectation, "metric"))));
        return closed(keys);
    }

    private static Map<String, Object> map() {
        Map<String, Object> positive = orParam(object("type", "number", "exclusiveMinimum", 0));
        return closed(object(
                "file",
                TEXT,
                "rows",
                listOf(TEXT),
                "cellSize",
                positive,
                "walls",
                anyOf(TEXT, listOf(TEXT)),
                "project",
                TEXT,
                "repeat",
                whole(1, MapBinder.MAX_COPIES, 1, "Copies of the map and its zones."),
                "heights",
                HeightBinder.schema(),
                "scale",
                positive,
                "up",
                orParam(object("enum", List.of("y", "z"))),
                "height",
                positive,
                "step",
                orParam(object("type", "number", "minimum", 0)),
                "slope",
                orParam(object("type", "number", "minimum", 0, "maximum", 89))));
    }

    private static Map<String, Object> plugins(PluginCatalog catalog) {
        Map<String, Object> settings = object();
        catalog.plugins()
                .forEach((name, plugin) -> settings.put(
                        name,
                        PluginCatalog.settingsOf(plugin)
                                .map(type -> group(type, ""))
                                .orElse(closed(object()))));
        return anyOf(closed(settings), listOf(object("enum", catalog.plugins().keySet())));
    }

    private static Map<String, Object> prefabKeys(PluginCatalog catalog) {
        Map<String, Object> components = object(
                PrefabBinder.EXTENDS,
                TEXT,
                Families.CHILDREN,
                named(PREFAB),
                PrefabBinder.SWITCHED_OFF,
                anyOf(TEXT, listOf(TEXT)));
        catalog.components()
                .forEach((name, type) ->
                        components.put(name, type instanceof ListComponent<?> ? listOf(item(type)) : group(type, "")));
        return components;
    }

    private static Map<String, Object> inputKeys(PluginCatalog catalog) {
        Map<String, Object> keys =
                object(InputBinder.TICK, whole(0, Long.MAX_VALUE, 0, "The tick at whose start it comes."));
        catalog.inputs().forEach((name, type) -> keys.put(name, group(type, "")));
        keys.put(DurationBinder.SECONDS, seconds("Its time, in the place of the tick."));
        return keys;
    }

    private static Map<String, Object> input(PluginCatalog catalog) {
        Map<String, Object> input = object("type", "object", "properties", inputKeys(catalog));
        input.putAll(anyOf(
                object("required", List.of(InputBinder.TICK)), object("required", List.of(DurationBinder.SECONDS))));
        return input;
    }

    private static Map<String, Object> seconds(String description) {
        return orParam(object(
                "type", "number", "minimum", 0, "maximum", DurationBinder.MAX_SECONDS, "description", description));
    }

    static Map<String, Object> item(RecordType<?> type) {
        return type.fields().size() == 1 ? anyOf(field(type.fields().get(0)), group(type, "")) : group(type, "");
    }

    static Map<String, Object> pair() {
        Map<String, Object> pair = listOf(orParam(object("type", "number")));
        pair.putAll(object("minItems", 2, "maxItems", 2));
        return pair;
    }

    static Map<String, Object> point() {
        return anyOf(pair(), group(Position.TYPE, ""));
    }

    private static Map<String, Object> spawn() {
        Map<String, Object> point = point();
        Map<String, Object> box = closed(object("from", point, "to", point), "from", "to");
        Map<String, Object> polygon = closed(
                object(SpawnPlace.POLYGON, listOf(pair()), "y", orParam(object("type", "number"))), SpawnPlace.POLYGON);
        Map<String, Object> at =
                orParam(anyOf(object("const", SpawnPlace.ANYWHERE), point, listOf(point), box, polygon));
        return closed(
                object(
                        "prefab",
                        TEXT,
                        "count",
                        whole(0, Entities.MAX_COUNT, 1, "How many."),
                        "only",
                        listOf(whole(0, Entities.MAX_COUNT, 0, "The index of an entity that is kept.")),
                        "at",
                        at,
                        "perCopy",
                        orParam(object("type", "boolean")),
                        "vary",
                        named(pair()),
                        "link",
                        named(TEXT),
                        "start",
                        orParam(object(
                                "type", "number", "minimum", 0, "description", "When the first come, in seconds.")),
                        "rate",
                        orParam(object("type", "number", "minimum", 1e-9, "description", "How many come in a second.")),
                        "wave",
                        whole(1, Entities.MAX_COUNT, 1, "How many come at once.")),
                "prefab");
    }

    static Map<String, Object> fields(RecordType<?> type, String prefix) {
        Map<String, Object> fields = object();
        for (String name : RecordBinder.namesUnder(type, prefix)) {
            fields.put(
                    name,
                    type.findField(prefix + name)
                            .map(ScenarioSchema::field)
                            .orElseGet(() -> group(type, prefix + name + ".")));
        }
        return fields;
    }

    /** Fields by name, or all of them in order. */
    static Map<String, Object> group(RecordType<?> type, String prefix) {
        Map<String, Object> fields = fields(type, prefix);
        if (fields.isEmpty()) {
            return closed(fields);
        }
        if (!Angles.isQuaternion(type, prefix)) return anyOf(closed(fields), tuple(fields.values()));
        Map<String, Object> angles = object();
        Angles.KEYS.forEach(key -> angles.put(key, orParam(object("type", "number", "description", "In degrees."))));
        return anyOf(closed(fields), tuple(fields.values()), closed(angles));
    }

    static Map<String, Object> tuple(Collection<?> items) {
        return object("type", "array", "items", items, "minItems", items.size(), "maxItems", items.size());
    }

    static Map<String, Object> field(Field<?> field) {
        Map<String, Object> schema = switch (field.kind()) {
            case BOOLEAN -> object("type", "boolean");
            case BYTE, SHORT, INT, LONG -> object("type", "integer");
            case FLOAT, DOUBLE -> object("type", "number");
            case CHAR, SYMBOL, ENTITY -> object("type", "string");
            case ENUM ->
                object(
                        "enum",
                        field.constants().stream().map(Constant::spelling).toList());
        };
        if (Double.isFinite(field.min())) {
            schema.put("minimum", field.min());
        }
        if (Double.isFinite(field.max())) {
            schema.put("maximum", field.max());
        }
        if (!field.unit().isEmpty()) {
            schema.put("description", "In " + field.unit() + ".");
        }
        if (field.kind() == FieldKind.ENTITY) {
            return schema;
        }
        schema.put("default", Spelling.ofValue(field.defaultValue()));
        return orParam(schema);
    }

    private static Map<String, Object> whole(long min, long max, long fallback, String description) {
        return orParam(object(
                "type", "integer", "minimum", min, "maximum", max, "default", fallback, "description", description));
    }

    /** A mapping of just these keys. One that requires none may be left empty. */
    static Map<String, Object> closed(Map<String, Object> keys, String... required) {
        Object type = required.length > 0 ? "object" : List.of("object", "null");
        Map<String, Object> schema = object("type", type, "properties", keys, "additionalProperties", false);
        if (required.length > 0) {
            schema.put("required", List.of(required));
        }
        return schema;
    }

    static Map<String, Object> named(Map<String, Object> each) {
        return object("type", List.of("object", "null"), "additionalProperties", each);
    }

    static Map<String, Object> listOf(Map<String, Object> each) {
        return object("type", "array", "items", each);
    }

    static Map<String, Object> orParam(Map<String, Object> schema) {
        return anyOf(schema, object("$ref", "#/definitions/param"));
    }

    static Map<String, Object> anyOf(Object... schemas) {
        return object("anyOf", List.of(schemas));
    }
}
