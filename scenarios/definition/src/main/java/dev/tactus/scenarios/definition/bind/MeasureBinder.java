package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.DynamicRecord;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.Area;
import dev.tactus.scenarios.definition.Measures;
import dev.tactus.scenarios.definition.expr.Expression;
import dev.tactus.scenarios.definition.expr.ExpressionCompiler;
import dev.tactus.scenarios.definition.expr.ExpressionText;
import dev.tactus.scenarios.definition.expr.OverTime;
import dev.tactus.scenarios.definition.expr.Vocabulary;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads {@code metrics}, {@code stop} and {@code invariants}. A metric can be used by all that come after it. */
final class MeasureBinder {
    private static final List<String> METRIC_KEYS = List.of("value", "kind", "unit", "meaning", "better");

    private final Checker check;
    final Vocabulary vocabulary;

    private final OverTime overTime = new OverTime();

    /**
     * @param trial has the scenario's plugins, and so knows their types and metrics
     * @param checksTexts false for a recording, which must open even if a text in it is misspelt
     */
    MeasureBinder(
            World trial,
            PluginBinder plugins,
            Map<String, List<String>> prefabs,
            Map<String, Area> zones,
            ParamBinder params,
            boolean checksTexts,
            Checker check) {
        this.check = check;
        List<Symbol> symbols = trial.symbols();
        List<RecordType<?>> readable =
                trial.types().stream().filter(type -> isReadable(type, plugins)).toList();
        vocabulary = new Vocabulary(
                byAnyName(readable),
                prefabs,
                zones,
                field -> checksTexts
                        ? Optional.of(namesFor(field, symbols, prefabs.keySet(), params))
                        : Optional.empty(),
                params.values(),
                checksTexts ? params.choices() : Map.of(),
                trial.declaredMetrics().stream()
                        .filter(metric -> !trial.isObserved(metric.name()))
                        .toList());
    }

    /** A former name counts where no type has it today. */
    private static Map<String, RecordType<?>> byAnyName(List<RecordType<?>> types) {
        Map<String, RecordType<?>> byName = PluginCatalog.byName(types);
        for (RecordType<?> type : types) {
            for (String former : type.formerNames()) {
                byName.putIfAbsent(former, type);
                byName.putIfAbsent(former.substring(former.lastIndexOf('.') + 1), type);
            }
        }
        return byName;
    }

    /**
     * Systems copy names from field to field, so each name of the file or of a plugin counts, and so does each that another
     * run could give to a param. A prefab's name does not, for a field that the file fills with other names.
     */
    private Set<String> namesFor(Field<?> field, List<Symbol> symbols, Set<String> prefabs, ParamBinder params) {
        Set<String> names = new LinkedHashSet<>(check.namesIn(field));
        boolean authored = !names.isEmpty();
        symbols.stream()
                .map(Symbol::name)
                .filter(name -> !name.isEmpty() && !(authored && prefabs.contains(name)))
                .forEach(names::add);
        check.allNames().sorted().forEach(names::add);
        params.choices().values().forEach(names::addAll);
        return names;
    }

    /** Inputs are gone when a tick ends, and a feature's private working state is no part of its promise. */
    private static boolean isReadable(RecordType<?> type, PluginBinder plugins) {
        boolean listed = plugins.types.contains(type);
        if ((type instanceof ComponentType<?> || type.recordClass() == DynamicRecord.class) && listed) {
            return true;
        }
        return !listed
                && !(type instanceof Settings<?>)
                && Modifier.isPublic(type.recordClass().getModifiers());
    }

    Measures bind(Node.Mapping scenario) {
        Map<Metric, Expression> metrics = new LinkedHashMap<>();
        for (Node.Entry entry : check.entries(scenario, "metrics")) {
            if (vocabulary.isTaken(entry.key())) {
                check.mistakes.add(
                        entry.place(),
                        Spelling.quote(entry.key()) + " is a plugin's metric or a built-in word; choose another name");
                continue;
            }
            metric(entry).ifPresent(metric -> metrics.put(metric.getKey(), metric.getValue()));
        }
        return new Measures(
                Collections.unmodifiableMap(metrics),
                conditions(scenario, "stop"),
                conditions(scenario, "invariants"),
                overTime,
                this::lateCondition);
    }

    private Expression lateCondition(ExpressionText text) {
        OverTime own = new OverTime();
        Expression condition = ExpressionCompiler.condition(text, vocabulary, own);
        if (own.count() == 0) return condition;
        throw new IllegalArgumentException(
                "a function over time has to run from the start; make it a metric of the scenario, and name that here");
    }

    /** A metric is an expression, or a mapping that has one as its {@code value}. */
    private Optional<Map.Entry<Metric, Expression>> metric(Node.Entry entry) {
        String name = PrefabBinder.validName(entry, check).name();
        boolean declared = entry.value() instanceof Node.Mapping;
        Node.Mapping spec =
                declared ? check.mapping(entry.value(), "a metric", METRIC_KEYS) : Node.Mapping.empty(entry.place());
        Optional<Node> value = declared ? check.required(spec, "value", "a metric") : Optional.of(entry.value());
        return value.flatMap(node -> compile(
                new Node.Entry(entry.key(), entry.place(), node),
                source -> ExpressionCompiler.metric(name, source, told -> declare(told, spec), vocabulary, overTime)));
    }

    private Metric declare(Metric told, Node.Mapping spec) {
        return new Metric(
                told.name(),
                spec.get("kind")
                        .flatMap(node -> check.constant(node, "kind", Metric.Kind.class))
                        .orElse(told.kind()),
                spec.get("unit").flatMap(node -> check.text(node, "unit")).orElse(told.unit()),
                spec.get("meaning")
                        .flatMap(node -> check.text(node, "meaning"))
                        .orElse(told.meaning())
                        .strip(),
                spec.get("better")
                        .flatMap(node -> check.constant(node, "direction", Metric.Better.class))
                        .orElse(told.better()));
    }

    private List<Measures.Condition> conditions(Node.Mapping scenario, String section) {
        return check.entries(scenario, section).stream()
                .flatMap(entry -> compile(
                        entry,
                        source -> new Measures.Condition(
                                entry.key(),
                                source.text().strip(),
                                ExpressionCompiler.condition(source, vocabulary, overTime)))
                        .stream())
                .toList();
    }

    private <T> Optional<T> compile(Node.Entry entry, Function<ExpressionText, T> compiler) {
        return check.scalar(entry.value(), entry.key())
                .flatMap(text -> check.mistakes.attempt(
                        () -> compiler.apply(new ExpressionText(text.text(), text.firstCharacter()))));
    }
}
