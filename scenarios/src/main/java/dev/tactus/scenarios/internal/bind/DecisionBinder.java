package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.Branch;
import dev.tactus.components.decision.Decisions;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Mistakes;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import dev.tactus.scenarios.internal.tree.YamlReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads actions, branches, presets, relations and personalities. What is wrong is reported and left out. */
public final class DecisionBinder {
    /** Of the file format. */
    public static final int VERSION = 1;

    /** The library's file. */
    public static final String LIBRARY = "decisions.json";

    static final List<String> KEYS = List.of("actions", "branches", "presets", "relations", "personalities", "alone");

    private final Checker check;
    private final Set<String> choices = new LinkedHashSet<>();

    DecisionBinder(Checker check) {
        this.check = check;
    }

    public static Decisions read(TextFile file) {
        Checker check = new Checker(new Mistakes());
        Decisions decisions = new DecisionBinder(check).bind(parse(file));
        check.mistakes.throwIfAny();
        return decisions;
    }

    /** A file's entries. Their names are checked later, since they may come from another file. */
    static Node.Mapping parse(TextFile file) {
        Checker check = new Checker(new Mistakes());
        Node.Mapping root = check.mapping(
                YamlReader.document(file, Path.of(""), check.mistakes),
                "a file of decisions",
                Stream.concat(Stream.of("version"), KEYS.stream()).toList());
        check.version(root, "file of decisions", VERSION);
        check.mistakes.throwIfAny();
        return root;
    }

    /** The file that reads as these decisions. */
    public static String textOf(Decisions decisions) {
        Map<String, Object> actions = Json.object();
        decisions.actions().forEach((name, action) -> actions.put(name, RecordBinder.asJson(Action.TYPE, action)));
        Map<String, Object> branches = Json.object();
        decisions
                .branches()
                .forEach((name, branch) -> branches.put(name, Json.object("needs", branch.needs(), "of", branch.of())));
        Map<String, Object> all = Json.object(
                "version",
                VERSION,
                "actions",
                actions,
                "branches",
                branches,
                "presets",
                decisions.presets(),
                "relations",
                decisions.relations(),
                "personalities",
                decisions.personalities(),
                "alone",
                decisions.alone());
        return Json.indented(all) + "\n";
    }

    Decisions bind(Node.Mapping spec) {
        Map<String, Action> actions = each(
                spec,
                "actions",
                entry -> Optional.of((Action) new RecordBinder(check)
                        .bind(Action.TYPE, entry.value(), "action " + Spelling.quote(entry.key()))));
        choices.addAll(actions.keySet());
        Map<String, Branch> branches = branches(spec);
        Map<String, Map<String, Double>> presets = each(spec, "presets", entry -> Optional.of(weights(entry)));
        Map<String, String> relations =
                each(spec, "relations", entry -> check.choice(entry.value(), "preset", presets.keySet()));
        List<String> named =
                check.entries(spec, "relations").stream().map(Node.Entry::key).toList();
        Map<String, List<String>> personalities =
                each(spec, "personalities", entry -> personality(entry, named).filter(relations.keySet()::containsAll));
        String alone = spec.get("alone")
                .flatMap(node -> check.text(node, "alone")
                        .filter(name -> !name.isEmpty())
                        .flatMap(name -> check.choice(node, "preset", presets.keySet())))
                .orElse("");
        try {
            return new Decisions(actions, branches, presets, relations, personalities, alone);
        } catch (IllegalArgumentException misfit) {
            throw check.mistakes.fatal(spec.get("branches").orElse(spec).place(), String.valueOf(misfit.getMessage()));
        }
    }

    private Map<String, Branch> branches(Node.Mapping spec) {
        for (Node.Entry entry : check.entries(spec, "branches")) {
            if (!choices.add(entry.key())) {
                throw check.mistakes.fatal(
                        entry.place(), Spelling.quote(entry.key()) + " is an action too; rename one of them");
            }
        }
        return each(spec, "branches", entry -> {
            Node.Mapping branch = check.mapping(entry.value(), "a branch", List.of("needs", "of"));
            List<String> of = check.required(branch, "of", "a branch")
                    .map(node -> names(node, "action or branch", choices))
                    .orElse(List.of());
            return Optional.of(new Branch(
                    branch.get("needs")
                            .flatMap(node -> check.text(node, "needs"))
                            .orElse(""),
                    of));
        });
    }

    private Map<String, Double> weights(Node.Entry preset) {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (Node.Entry entry :
                check.mapping(preset.value(), "a preset").entries().values()) {
            double weight =
                    check.number(entry.value(), "the weight of " + entry.key()).orElse(0.0);
            if (!choices.contains(entry.key())) {
                check.unknown("action or branch", entry.key(), entry.place(), "", choices);
            } else if (weight < 0 || weight > Decisions.MAX_WEIGHT) {
                check.mistakes.add(
                        entry.value().place(),
                        "a weight is 0 to 1e9, not " + Numbers.exact(weight) + "; give 0 for never");
            } else {
                weights.put(entry.key(), weight);
            }
        }
        return weights;
    }

    private Optional<List<String>> personality(Node.Entry entry, List<String> relations) {
        if (Checker.oneOrMore(entry.value()).isEmpty()) {
            check.mistakes.add(entry.place(), "a personality needs a relation; list one or more");
        }
        return Optional.of(names(entry.value(), "relation", relations)).filter(names -> !names.isEmpty());
    }

    private List<String> names(Node node, String kind, Collection<String> known) {
        return Checker.oneOrMore(node).stream()
                .flatMap(item -> check.choice(item, kind, known).stream())
                .toList();
    }

    private <T> Map<String, T> each(Node.Mapping spec, String key, Function<Node.Entry, Optional<T>> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        for (Node.Entry entry : check.entries(spec, key)) {
            String name = PrefabBinder.validName(entry, check).name();
            reader.apply(entry).ifPresent(value -> all.put(name, value));
        }
        return all;
    }
}
