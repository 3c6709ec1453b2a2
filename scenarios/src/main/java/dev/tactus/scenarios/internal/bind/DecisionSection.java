package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.decision.Ability;
import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.Branch;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.Mind;
import dev.tactus.components.decision.Relation;
import dev.tactus.components.decision.SetRelation;
import dev.tactus.components.rig.Gesture;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.definition.Assets;
import dev.tactus.scenarios.internal.expr.Context;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads {@code decisions}: the files that it imports, with its own entries laid over them. */
final class DecisionSection implements Section {
    private static final String IMPORT = "import";
    private static final Assets.Kind<Node.Mapping> FILE = new Assets.Kind<>(
            "decisions",
            ScenarioBinder.MAX_MEBIBYTES,
            Node.Mapping.class,
            (place, bytes) -> DecisionBinder.parse(TextFile.of(place, bytes)));

    @Override
    public String key() {
        return "decisions";
    }

    @Override
    public Map<String, Object> schema(Catalog catalog) {
        Map<String, Object> names = Schema.listOf(Schema.TEXT);
        Map<String, Object> weight =
                Schema.orParam(Json.object("type", "number", "minimum", 0, "maximum", Decisions.MAX_WEIGHT));
        return Schema.closed(Json.object(
                IMPORT,
                Schema.anyOf(Schema.TEXT, names),
                "actions",
                Schema.named(Schema.group(Action.TYPE, "")),
                "branches",
                Schema.named(Schema.closed(Json.object("needs", Schema.TEXT, "of", names), "of")),
                "presets",
                Schema.named(Schema.named(weight)),
                "relations",
                Schema.named(Schema.TEXT),
                "personalities",
                Schema.named(names),
                "alone",
                Schema.TEXT));
    }

    @Override
    public Consumer<WorldBuilder> bind(Optional<Node> node, Context context) {
        Checker check = context.check();
        if (!context.plugins().require(Mind.TYPE, node, "decisions", check)) {
            return builder -> {};
        }
        Node.Mapping merged = node.map(given -> merge(given, context))
                .orElseGet(() -> context.assets()
                        .load(
                                new Node.Scalar(
                                        Place.of(key()), "library:" + DecisionBinder.LIBRARY, false, Path.of("")),
                                FILE));
        Decisions decisions = new DecisionBinder(check).bind(merged);
        check.requireNames(
                Mind.PERSONALITY, "personality", decisions.personalities().keySet());
        check.requireNames(Gesture.ACTION, "action", decisions.actions().keySet());
        check.requireNames(Relation.NAME, "relation", decisions.relations().keySet());
        check.requireNames(SetRelation.NAME, "relation", decisions.relations().keySet());
        check.requireNames(
                Ability.NAME,
                "ability (no action or branch needs it)",
                Stream.concat(
                                decisions.actions().values().stream()
                                        .map(action -> action.needs().name()),
                                decisions.branches().values().stream().map(Branch::needs))
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList());
        context.prefabs().bound().values().forEach(prefab -> checkRelations(prefab, decisions, context));
        return builder -> builder.resource(Decisions.RESOURCE, decisions);
    }

    private static Node.Mapping merge(Node node, Context context) {
        Checker check = context.check();
        Node.Mapping own = check.mapping(
                node,
                "decisions",
                Stream.concat(Stream.of(IMPORT), DecisionBinder.KEYS.stream()).toList());
        Node.Mapping merged = Node.Mapping.empty(node.place());
        for (Node file : own.get(IMPORT).map(Checker::oneOrMore).orElse(List.of())) {
            Node.Mapping imported = check.scalar(file, IMPORT)
                    .flatMap(name ->
                            check.mistakes.attempt(() -> context.assets().load(name, FILE)))
                    .orElse(null);
            if (imported == null) {
                // All that it defines would be called unknown.
                check.mistakes.throwIfAny();
            } else {
                merged = merged.under(imported);
            }
        }
        return merged.under(own);
    }

    private static void checkRelations(Prefab prefab, Decisions decisions, Context context) {
        String personality = prefab.valueOf(Mind.TYPE).personality().name();
        List<String> possible = decisions.personalities().get(personality);
        for (Record value : prefab.values()) {
            if (possible != null
                    && value instanceof Relation given
                    && decisions.relations().containsKey(given.name().name())
                    && !possible.contains(given.name().name())) {
                context.check()
                        .mistakes
                        .add(
                                context.prefabs().placeOf(prefab, Relation.LIST),
                                "personality " + Spelling.quote(personality) + " cannot have the relation "
                                        + Spelling.quote(given.name().name()) + "; add it there, or choose among "
                                        + possible);
            }
        }
    }
}
