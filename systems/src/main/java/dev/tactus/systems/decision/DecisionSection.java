package dev.tactus.systems.decision;

import dev.tactus.components.decision.Ability;
import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.Branch;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.Factor;
import dev.tactus.components.decision.Mind;
import dev.tactus.components.decision.Relation;
import dev.tactus.components.decision.SetRelation;
import dev.tactus.components.decision.SetWeight;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Gesture;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The section {@code decisions}, which is also a file of its own: {@link Decisions} whose names have yet to be checked. */
public record DecisionSection(
        Map<String, Action> actions,
        Map<String, Branch> branches,
        @Range(min = 0, max = Decisions.MAX_WEIGHT) Map<String, Map<String, Double>> presets,
        Map<String, String> relations,
        Map<String, List<String>> personalities,
        String alone) {
    /** The library's file, which a scenario without the section gets. */
    public static final String LIBRARY_FILE = "decisions.json";

    public static final RecordSection<DecisionSection> SECTION =
            Section.of("decisions", DecisionSection.class).withImports("library:" + LIBRARY_FILE);

    /** What is wrong is refused and left out, so that the rest of the scenario can be checked. */
    public Decisions toDecisions(Diagnostics diagnostics) {
        Set<String> choices = choices(diagnostics);
        Map<String, Branch> tree = new TreeMap<>(branches);
        tree.replaceAll((name, branch) ->
                new Branch(branch.needs(), diagnostics.requireKnown("action or branch", branch.of(), choices)));
        Map<String, Map<String, Double>> weights = new TreeMap<>(presets);
        weights.replaceAll((name, preset) -> new TreeMap<>(preset));
        weights.values()
                .forEach(preset ->
                        preset.keySet().removeIf(name -> !diagnostics.requireKnown("action or branch", name, choices)));
        Map<String, String> related = new TreeMap<>(relations);
        related.values().removeIf(preset -> !diagnostics.requireKnown("preset", preset, presets.keySet()));
        Map<String, List<String>> usable = personalities(related.keySet(), diagnostics);
        String idle = alone.isEmpty() || diagnostics.requireKnown("preset", alone, presets.keySet()) ? alone : "";
        Optional<Decisions> decisions =
                diagnostics.attempt(branches, () -> new Decisions(actions, tree, weights, related, usable, idle));
        if (decisions.isEmpty()) diagnostics.stopIfRefused();
        return decisions.orElseThrow();
    }

    private Set<String> choices(Diagnostics diagnostics) {
        Set<String> choices = new LinkedHashSet<>(actions.keySet());
        for (String branch : branches.keySet()) {
            if (choices.add(branch)) continue;
            diagnostics.refuse(branch, "\"" + branch + "\" is an action too; rename one of them");
            diagnostics.stopIfRefused();
        }
        return choices;
    }

    private Map<String, List<String>> personalities(Set<String> usableRelations, Diagnostics diagnostics) {
        Map<String, List<String>> usable = new TreeMap<>();
        personalities.forEach((name, listed) -> {
            if (listed.isEmpty()) diagnostics.refuse(name, "a personality needs a relation; list one or more");
            List<String> known = diagnostics.requireKnown("relation", listed, relations.keySet());
            if (!known.isEmpty() && usableRelations.containsAll(known)) usable.put(name, known);
        });
        return usable;
    }

    void configure(ScenarioContext scenario) {
        scenario.requireNames("team", scenario.namesIn(Team.NAME), Relation.TEAM, SetRelation.TEAM);
        scenario.requireNames("personality", personalities.keySet(), Mind.PERSONALITY);
        scenario.requireNames("action", actions.keySet(), Gesture.ACTION);
        scenario.requireNames("relation", relations.keySet(), Relation.NAME, SetRelation.NAME);
        List<String> choices = Stream.concat(actions.keySet().stream(), branches.keySet().stream())
                .toList();
        scenario.requireNames("action or branch", choices, Factor.CHOICE);
        scenario.expectNames("action or branch", choices, SetWeight.CHOICE);
        scenario.expectNames("preset", presets.keySet(), SetWeight.PRESET);
        Stream<String> needed = Stream.concat(
                actions.values().stream().map(action -> action.needs().name()),
                branches.values().stream().map(Branch::needs));
        scenario.requireNames(
                "ability (no action or branch needs it)",
                needed.filter(name -> !name.isEmpty()).distinct().toList(),
                Ability.NAME);
        Decisions decisions = toDecisions(scenario);
        scenario.prefabs().forEach(prefab -> checkRelations(prefab, decisions, scenario));
        scenario.onBuild(world -> world.resource(Decisions.RESOURCE, decisions));
    }

    private static void checkRelations(Prefab prefab, Decisions decisions, ScenarioContext scenario) {
        String personality = prefab.valueOf(Mind.TYPE).personality().name();
        List<String> possible = decisions.personalities().get(personality);
        for (Relation given : prefab.itemsOf(Relation.LIST)) {
            String name = given.name().name();
            if (possible != null && decisions.relations().containsKey(name) && !possible.contains(name)) {
                scenario.refuse(
                        scenario.placeOf(prefab, Relation.LIST),
                        "personality \"" + personality + "\" cannot have the relation \"" + name
                                + "\"; add it there, or choose among " + possible);
            }
        }
    }
}
