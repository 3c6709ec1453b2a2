package dev.tactus.ecs.internal.plan;

import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.view.Permission;
import dev.tactus.ecs.tick.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The one total order of a world's systems, and the stages in which they may overlap without changing its result. */
public final class SystemOrder {
    private final List<SystemDeclaration> registered;
    private final Map<String, SystemDeclaration> byName = new LinkedHashMap<>();
    private final List<SystemDeclaration> order = new ArrayList<>();

    public SystemOrder(List<SystemDeclaration> registered) {
        this.registered = registered;
        for (SystemDeclaration system : registered) {
            if (byName.put(system.name, system) != null) {
                throw system.refusal("is added twice; give each a name of its own");
            }
        }
        for (SystemDeclaration system : registered) {
            for (String later : system.before) checkPhases(system, system, resolve(system, later));
            for (String earlier : system.after) checkPhases(system, resolve(system, earlier), system);
        }
        for (Phase phase : Phase.values()) sort(inPhase(registered, phase));
    }

    public List<SystemDeclaration> systems() {
        return order;
    }

    /** Groups a phase's systems. Each goes in the first stage after all that it must follow or conflicts with. */
    public List<List<SystemDeclaration>> stages(Phase phase) {
        List<List<SystemDeclaration>> stages = new ArrayList<>();
        for (SystemDeclaration system : inPhase(order, phase)) {
            int stage = stages.size();
            while (stage > 0 && stages.get(stage - 1).stream().noneMatch(earlier -> mustFollow(system, earlier))) {
                stage--;
            }
            if (stage == stages.size()) stages.add(new ArrayList<>());
            stages.get(stage).add(system);
        }
        return stages;
    }

    public static List<SystemDeclaration> inPhase(List<SystemDeclaration> systems, Phase phase) {
        return systems.stream().filter(system -> system.phase == phase).toList();
    }

    /** Takes, again and again, the earliest registered system that waits for no other. */
    private void sort(List<SystemDeclaration> phase) {
        List<SystemDeclaration> waiting = new ArrayList<>(phase);
        while (!waiting.isEmpty()) {
            SystemDeclaration next = waiting.stream()
                    .filter(system -> blocker(system, waiting).isEmpty())
                    .findFirst()
                    .orElseThrow(() -> cycle(waiting));
            waiting.remove(next);
            order.add(next);
        }
    }

    private static Optional<SystemDeclaration> blocker(SystemDeclaration system, List<SystemDeclaration> waiting) {
        return waiting.stream().filter(other -> precedes(other, system)).findFirst();
    }

    private static IllegalArgumentException cycle(List<SystemDeclaration> waiting) {
        List<String> chain = new ArrayList<>();
        SystemDeclaration system = waiting.get(0);
        while (!chain.contains(system.name)) {
            chain.add(system.name);
            system = blocker(system, waiting).orElseThrow();
        }
        chain.add(system.name);
        return new IllegalArgumentException("These systems wait for each other: "
                + String.join(" after ", chain.subList(chain.indexOf(system.name), chain.size()))
                + "; remove one of the before or after constraints.");
    }

    private static boolean precedes(SystemDeclaration first, SystemDeclaration second) {
        return first.before.contains(second.name)
                || second.after.contains(first.name)
                || (first.isFirst && !second.isFirst);
    }

    private static boolean mustFollow(SystemDeclaration system, SystemDeclaration earlier) {
        return precedes(earlier, system) || disturbs(earlier, system) || disturbs(system, earlier);
    }

    /** Commands and events never conflict: they wait for the end of the phase. */
    private static boolean disturbs(SystemDeclaration writer, SystemDeclaration other) {
        Set<RecordType<?>> written = writer.granted(Permission.WRITE);
        return !Collections.disjoint(written, other.granted(Permission.READ))
                || !Collections.disjoint(written, other.granted(Permission.LOOK_UP))
                || !Collections.disjoint(writer.writtenResources, other.readResources);
    }

    private SystemDeclaration resolve(SystemDeclaration system, String name) {
        SystemDeclaration other = byName.get(name);
        if (other != null) return other;
        throw system.refusal("is ordered against \"" + name + "\", which this world does not have; its systems are "
                + registered.stream().map(known -> known.name).toList());
    }

    private static void checkPhases(SystemDeclaration culprit, SystemDeclaration first, SystemDeclaration second) {
        if (first.phase.compareTo(second.phase) <= 0) return;
        throw culprit.refusal("wants \"" + first.name + "\" (" + first.phase + ") to run before \"" + second.name
                + "\" (" + second.phase + "), against the order of phases; move one of them");
    }
}
