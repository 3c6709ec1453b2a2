package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.Area;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Node;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a scenario's expressions can use. A name that is unknown throws with a hint. */
public final class Vocabulary {
    static final Set<String> BUILT_IN = Set.of("tick", "seconds", "prefab", "true", "false", "and", "or", "not");

    private final Map<String, RecordType<?>> types;
    private final Map<String, List<String>> prefabs;
    private final Function<Field<?>, Optional<Set<String>>> symbols;
    private final Map<String, Area> zones;
    private final Map<String, Node> params;
    private final Map<String, List<String>> choices;
    private final Map<String, Term> metrics = new LinkedHashMap<>();

    /** The choices of each use of a text param, which are empty if it can be any text. */
    private final IdentityHashMap<Term, List<String>> paramUses = new IdentityHashMap<>();

    /**
     * @param types components and events by each name that they go by
     * @param prefabs for each, those whose entities count as its own
     * @param symbols the names that a symbol field can hold, or nothing if it can hold any
     * @param choices for the params that have some
     */
    public Vocabulary(
            Map<String, RecordType<?>> types,
            Map<String, List<String>> prefabs,
            Map<String, Area> zones,
            Function<Field<?>, Optional<Set<String>>> symbols,
            Map<String, Node> params,
            Map<String, List<String>> choices,
            List<Metric> pluginMetrics) {
        this.types = types;
        this.prefabs = prefabs;
        this.zones = zones;
        this.symbols = symbols;
        this.params = params;
        this.choices = choices;
        for (Metric metric : pluginMetrics) {
            String name = metric.name();
            metrics.put(
                    name,
                    Term.of(Term.Type.NUMBER, context -> context.world.metric(name))
                            .as(metric));
        }
    }

    public boolean isTaken(String name) {
        return metrics.containsKey(name) || BUILT_IN.contains(name);
    }

    void addMetric(String name, Term term) {
        metrics.put(name, term);
    }

    Symbol prefab(String name) {
        if (prefabs.containsKey(name)) return Symbol.of(name);
        throw unknown("prefab", name, prefabs.keySet());
    }

    /** An entity's prefab, where each that counts as the named one reads as that. */
    Expression prefabAs(String name, Expression prefab) {
        int own = prefab(name).id();
        IntSet kin = IntOpenHashSet.toSet(prefabs.getOrDefault(name, List.of()).stream()
                .mapToInt(each -> Symbol.of(each).id()));
        if (kin.size() == 1) return prefab;
        return context -> {
            double id = prefab.in(context);
            return kin.contains((int) id) ? own : id;
        };
    }

    public Symbol symbol(Field<?> field, String name) {
        Set<String> known = symbols.apply(field).orElse(Set.of(name));
        if (name.isEmpty() || known.contains(name)) return Symbol.of(name);
        String owner = field.owner().name().replaceFirst(".*\\.", "");
        throw new IllegalArgumentException("nothing in this scenario gives " + owner + "." + field.name()
                + " the value " + Spelling.quote(name) + Spelling.hint(name, known));
    }

    /** Refuses a text that is compared with a param that can never have it. */
    void requireChoice(Term text, Term other) {
        List<String> possible = paramUses.getOrDefault(other, List.of());
        String value = Objects.requireNonNull(text.literal());
        if (possible.isEmpty() || paramUses.containsKey(text) || possible.contains(value)) return;
        throw unknown("value", value, possible);
    }

    Term param(String name) {
        Node value = params.get(name);
        if (value == null) throw unknown("param", name, params.keySet());
        if (!(value instanceof Node.Scalar scalar)) {
            return Term.number(Double.NaN); // Its own mistake has been reported.
        }
        if (!scalar.plain()) {
            Term text = Term.string(scalar.text());
            paramUses.put(text, choices.getOrDefault(name, List.of()));
            return text;
        }
        boolean truth = scalar.text().matches("(?i)true|false");
        return truth
                ? Term.truth(Boolean.parseBoolean(scalar.text()))
                : Term.number((Double) Primitives.NUMBER.parse(scalar.text()));
    }

    /** {@code within} is the aggregate whose arguments the name is in, if any. There, types win over metrics. */
    Term resolve(String name, @Nullable Aggregate within) {
        return switch (name) {
            case "true", "false" -> Term.truth(name.equals("true"));
            case "tick" ->
                Term.of(Term.Type.NUMBER, context -> (double) context.world.tick())
                        .as(Metric.Kind.RUN_LENGTH, "ticks");
            case "seconds" ->
                Term.of(Term.Type.NUMBER, context -> (double) context.world.tick() / context.world.ticksPerSecond())
                        .as(Metric.Kind.RUN_LENGTH, "s");
            case "prefab" -> inside(within, name).prefab();
            default -> within == null && metrics.containsKey(name) ? metrics.get(name) : data(name, within);
        };
    }

    Term inZone(List<Term> arguments, @Nullable Aggregate within) {
        Operators.requireCount("inside", arguments, 1, 1);
        String name = arguments.get(0).literal();
        if (name == null) throw new IllegalArgumentException("expected a zone's name in quotes");
        Area zone = zones.get(name);
        if (zone == null) throw unknown("zone", name, zones.keySet());
        return inside(within, "inside(...)").inZone(zone);
    }

    /** Both a type's name and a field's can hold dots, so the longest prefix that names a type wins. */
    private Term data(String name, @Nullable Aggregate within) {
        for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
            RecordType<?> type = types.get(name.substring(0, end));
            if (type == null) continue;
            if (end == name.length()) return inside(within, name).presence(type);
            String path = name.substring(end + 1);
            Optional<LongField> reference = referenceIn(type, path);
            if (reference.isEmpty()) return inside(within, name).field(field(type, path));
            return behind(
                    inside(within, name).reference(reference.get()),
                    path.substring(reference.get().name().length() + 1));
        }
        if (metrics.containsKey(name)) {
            throw new IllegalArgumentException(
                    "a metric cannot be used for each entity or event; move " + name + " outside");
        }
        Stream<String> typeNames = types.keySet().stream().filter(known -> !known.contains("."));
        List<String> known = Stream.concat(
                        within == null ? Stream.concat(metrics.keySet().stream(), typeNames) : typeNames,
                        Stream.of("tick", "seconds", "prefab"))
                .toList();
        throw unknown("name", name.replaceFirst("\\..*", ""), known);
    }

    /** The prefab, a component or a field of the entity that a reference names. */
    private Term behind(Referent entity, String path) {
        if (path.equals("prefab")) return entity.prefab();
        String first = path.replaceFirst("\\..*", "");
        if (!(types.get(first) instanceof ComponentType<?> type)) {
            throw unknown(
                    "component",
                    first,
                    types.keySet().stream()
                            .filter(known -> types.get(known) instanceof ComponentType<?> && !known.contains("."))
                            .toList());
        }
        if (first.equals(path)) return entity.presence(type);
        String rest = path.substring(first.length() + 1);
        return referenceIn(type, rest)
                .map(next ->
                        behind(entity.through(next), rest.substring(next.name().length() + 1)))
                .orElseGet(() -> entity.field(field(type, rest)));
    }

    private static Optional<LongField> referenceIn(RecordType<?> type, String path) {
        return type.fields().stream()
                .filter(field -> field.kind() == FieldKind.ENTITY && path.startsWith(field.name() + "."))
                .map(LongField.class::cast)
                .findFirst();
    }

    private static Field<?> field(RecordType<?> type, String name) {
        return type.findField(name)
                .or(() -> type.fields().stream()
                        .filter(field -> field.formerNames().contains(name))
                        .findFirst())
                .orElseThrow(() -> unknown(
                        "field", name, type.fields().stream().map(Field::name).toList()));
    }

    private static Aggregate inside(@Nullable Aggregate within, String name) {
        if (within != null) return within;
        throw new IllegalArgumentException(
                name + " differs for each entity or event; put it in one of " + String.join(", ", Aggregate.FUNCTIONS));
    }

    static IllegalArgumentException unknown(String kind, String name, Collection<String> known) {
        return new IllegalArgumentException(
                "unknown " + kind + " " + Spelling.quote(name) + Spelling.hint(name, known));
    }
}
