package dev.tactus.scenarios.internal.bind;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.scenarios.internal.definition.Measures;
import dev.tactus.scenarios.internal.expr.Expression;
import dev.tactus.scenarios.internal.expr.ExpressionCompiler;
import dev.tactus.scenarios.internal.expr.OverTime;
import dev.tactus.scenarios.internal.expr.Source;
import dev.tactus.scenarios.internal.expr.Vocabulary;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads {@code metrics}, {@code stop} and {@code invariants}. A metric can be used by all that come after it. */
final class MeasureBinder {
    private final Checker check;
    private final Vocabulary vocabulary;
    private final OverTime overTime = new OverTime();

    /** {@code trial} has the scenario's plugins, and so knows their types and metrics. */
    MeasureBinder(World trial, PluginBinder plugins, Set<String> prefabs, Params params, Checker check) {
        this.check = check;
        List<RecordType<?>> readable =
                trial.types().stream().filter(type -> isReadable(type, plugins)).toList();
        vocabulary = new Vocabulary(
                Catalog.byName(readable),
                prefabs,
                params.values(),
                trial.metricNames().stream()
                        .filter(name -> !trial.isObserved(name))
                        .toList());
    }

    /** Inputs are gone when a tick ends, and a feature's private working state is no part of its promise. */
    private static boolean isReadable(RecordType<?> type, PluginBinder plugins) {
        boolean listed = plugins.types.contains(type);
        if (type instanceof ComponentType<?> && listed) {
            return true;
        }
        return !listed
                && !(type instanceof Settings<?>)
                && Modifier.isPublic(type.recordClass().getModifiers());
    }

    Measures bind(Node.Mapping scenario) {
        Map<String, Expression> metrics = new LinkedHashMap<>();
        for (Node.Entry entry : check.entries(scenario, "metrics")) {
            if (vocabulary.isTaken(entry.key())) {
                check.mistakes.add(
                        entry.place(),
                        Spelling.quote(entry.key()) + " is a plugin's metric or a built-in word; choose another name");
                continue;
            }
            String name = PrefabBinder.validName(entry, check).name();
            compile(entry, source -> ExpressionCompiler.metric(name, source, vocabulary, overTime))
                    .ifPresent(metric -> metrics.put(name, metric));
        }
        return new Measures(
                Collections.unmodifiableMap(metrics),
                conditions(scenario, "stop"),
                conditions(scenario, "invariants"),
                overTime);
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

    private <T> Optional<T> compile(Node.Entry entry, Function<Source, T> compiler) {
        return check.scalar(entry.value(), entry.key())
                .flatMap(text ->
                        check.mistakes.attempt(() -> compiler.apply(new Source(text.text(), text.firstCharacter()))));
    }
}
