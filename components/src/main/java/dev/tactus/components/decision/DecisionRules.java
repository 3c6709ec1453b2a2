package dev.tactus.components.decision;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What {@link Decisions} must keep to. */
final class DecisionRules {
    private DecisionRules() {}

    static void check(
            Map<String, Action> actions, Map<String, Branch> branches, Map<String, Map<String, Double>> presets) {
        Set<String> choices = new TreeSet<>(actions.keySet());
        for (String branch : branches.keySet()) {
            if (!choices.add(branch)) {
                throw new IllegalArgumentException("\"" + branch + "\" is an action and a branch; rename one");
            }
        }
        if (choices.size() > Decisions.MAX_CHOICES) {
            throw new IllegalArgumentException(
                    "there are " + choices.size() + " actions and branches, and the limit is " + Decisions.MAX_CHOICES);
        }
        if (choices.contains("")) {
            throw new IllegalArgumentException("an action or branch has no name; give it one");
        }
        actions.values().forEach(Action.TYPE::valuesOf);
        checkTree(branches, choices);
        presets.forEach((preset, weights) -> weights.forEach((choice, weight) -> {
            requireKnown("action or branch", choice, choices);
            if (!(weight >= 0 && weight <= Decisions.MAX_WEIGHT)) {
                throw new IllegalArgumentException(
                        "in preset \"" + preset + "\", \"" + choice + "\" weighs " + weight + "; a weight is 0 to 1e9");
            }
        }));
    }

    static void checkUses(
            Set<String> presets, Map<String, String> relations, Map<String, List<String>> personalities, String alone) {
        if (relations.containsKey("") || personalities.containsKey("")) {
            throw new IllegalArgumentException("a relation or personality has no name; give it one");
        }
        relations.values().forEach(preset -> requireKnown("preset", preset, presets));
        if (!alone.isEmpty()) {
            requireKnown("preset", alone, presets);
        }
        personalities.forEach((personality, possible) -> {
            if (possible.isEmpty()) {
                throw new IllegalArgumentException(
                        "personality \"" + personality + "\" has no relation; give it one or more");
            }
            possible.forEach(relation -> requireKnown("relation", relation, relations.keySet()));
        });
    }

    static void requireKnown(String kind, String name, Set<String> known) {
        if (!known.contains(name)) {
            throw new IllegalArgumentException("unknown " + kind + " \"" + name + "\"; the choices are " + known);
        }
    }

    private static void checkTree(Map<String, Branch> branches, Set<String> choices) {
        Map<String, String> parents = new HashMap<>();
        branches.forEach((name, branch) -> branch.of().forEach(child -> {
            requireKnown("action or branch", child, choices);
            String other = parents.put(child, name);
            if (other != null) {
                throw new IllegalArgumentException("\"" + child + "\" is in branch \"" + other + "\" and again in \""
                        + name + "\"; keep it in one");
            }
            for (String above = name; above != null; above = parents.get(above)) {
                if (above.equals(child)) {
                    throw new IllegalArgumentException(
                            "branch \"" + child + "\" lies within itself; take it out of \"" + name + "\"");
                }
            }
        }));
    }
}
