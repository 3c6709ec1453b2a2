package dev.tactus.scenarios.experiments.shrink;

import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlWriter;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes parts out of a failing scenario for as long as it fails in the same way, by delta debugging.
 *
 * <p>Without a spawn, a child or a zone, the failure may come at another tick and for another entity. Anything else goes only if the
 * failure stays exactly as it was. Otherwise taking out the rule or input that upholds an invariant would pass for progress.
 */
public final class Shrinker {
    /** So many candidates run at once. It is not the number of jobs, since the result must not depend on that. */
    private static final int AT_ONCE = 4;

    private static final Set<String> FIXED = Set.of("version", "seed", "ticks", "files");
    private static final Pattern NUMBER = Pattern.compile("-?\\b\\d[\\d.]*(E-?\\d+)?");
    private static final String SPAWNS = "spawns";
    private static final String CHILDREN = "children";
    private static final Set<String> NESTING = Set.of(CHILDREN, "vary");

    private final Laboratory laboratory;
    private final Evaluation original;
    private Node.Mapping scenario;
    private Evaluation failure;
    private int runsLeft;

    /** What the shrinker needs done. */
    public interface Laboratory {
        List<Evaluation> run(List<Node.Mapping> scenarios) throws InterruptedException;

        int countOf(String spawn, Node.Mapping scenario);

        /** Whether it is a section such as {@code zones}. */
        boolean holdsEntities(String section);
    }

    /** Makes the scenario that has only some of a list's items. */
    private interface Keeping<T> {
        Node.Mapping only(List<T> items);
    }

    public Shrinker(Node.Mapping scenario, Evaluation failure, int budget, Laboratory laboratory) {
        this.laboratory = laboratory;
        this.scenario = endingWith(failure, scenario);
        this.failure = failure;
        original = failure;
        runsLeft = budget;
    }

    public Node.Mapping shrink() throws InterruptedException {
        for (String before = ""; runsLeft > 0 && !before.equals(YamlWriter.of(scenario)); ) {
            before = YamlWriter.of(scenario);
            removeFrom(List.of(), true);
            for (String section : keysAt(List.of())) {
                if (!FIXED.contains(section)) removeFrom(List.of(section), !isPopulation(section));
            }
            for (String spawn : keysAt(List.of(SPAWNS))) lowerCount(spawn);
            for (String spawn : keysAt(List.of(SPAWNS))) thin(spawn);
            for (String section : List.of("prefabs", SPAWNS)) {
                for (String name : keysAt(List.of(section))) removeWithin(List.of(section, name));
            }
        }
        return endingWith(failure, scenario);
    }

    public Evaluation failure() {
        return failure;
    }

    /** Whether it stopped for lack of runs, and not of ideas. */
    public boolean isSpent() {
        return runsLeft == 0;
    }

    private static Node.Mapping endingWith(Evaluation failure, Node.Mapping scenario) {
        long ticks = failure.ticks() + (failure.status().equals(RunResult.ERROR) ? 1 : 0);
        return scenario.without(List.of("seconds")).with("ticks", Node.Scalar.of(ticks));
    }

    private boolean isPopulation(String section) {

        return section.equals(SPAWNS) || laboratory.holdsEntities(section);
    }

    /** Components, children and the like, as deep as they go. The fields of one are no parts. */
    private void removeWithin(List<String> path) throws InterruptedException {
        boolean areChildren = path.get(path.size() - 1).equals(CHILDREN);
        removeFrom(path, !areChildren);
        for (String key : keysAt(path)) {
            if (areChildren || NESTING.contains(key)) {
                removeWithin(Stream.concat(path.stream(), Stream.of(key)).toList());
            }
        }
    }

    private void removeFrom(List<String> path, boolean exactly) throws InterruptedException {
        Node node = at(path);
        if (node instanceof Node.Sequence list) {
            minimise(list.items(), items -> with(path, new Node.Sequence(list.place(), items)), exactly);
        } else if (node instanceof Node.Mapping mapping) {
            List<String> keys = keysAt(path).stream()
                    .filter(key -> !path.isEmpty() || !FIXED.contains(key))
                    .toList();
            minimise(
                    keys,
                    kept -> with(
                            path,
                            mapping.without(keys.stream()
                                    .filter(Predicate.not(Set.copyOf(kept)::contains))
                                    .toList())),
                    exactly);
        }
    }

    /** The first entities of a spawn keep their random numbers whatever its count. This doubles a count until it fails, and then bisects. */
    private void lowerCount(String name) throws InterruptedException {
        List<String> path = List.of(SPAWNS, name);
        Node.Mapping spawn = (Node.Mapping) at(path);
        if (spawn.get("perCopy").isPresent()) return;
        IntFunction<Node.Mapping> withCount =
                count -> with(path, spawn.without(List.of("only")).with("count", Node.Scalar.of(count)));
        int size = indicesOf(name).size();
        int most = spawn.get("only").isPresent() ? size + 1 : size;
        int least = -1;
        while (most - least > 1 && runsLeft > 0) {
            int count = Math.min((least + most) / 2, Math.max(least + 1, 2 * least));
            if (firstFailing(List.of(withCount.apply(count)), false) == 0) most = count;
            else least = count;
        }
    }

    /** Leaves out single entities. The rest keep their indices, and so their random numbers. */
    private void thin(String name) throws InterruptedException {
        List<String> path = List.of(SPAWNS, name);
        Node.Mapping spawn = (Node.Mapping) at(path);
        minimise(
                indicesOf(name), kept -> with(path, spawn.with("only", new Node.Sequence(spawn.place(), kept))), false);
    }

    private List<Node> indicesOf(String spawn) {
        if (at(List.of(SPAWNS, spawn, "only")) instanceof Node.Sequence only) return only.items();
        return IntStream.range(0, laboratory.countOf(spawn, scenario))
                .<Node>mapToObj(Node.Scalar::of)
                .toList();
    }

    /** Tries to leave out all items, then each half, each quarter and so on. */
    private <T> void minimise(List<T> all, Keeping<T> keeping, boolean exactly) throws InterruptedException {
        List<T> items = all;
        for (int part = all.size(); part > 0; part = part == 1 ? 0 : (part + 1) / 2) {
            for (int from = 0; from < items.size() && runsLeft > 0; ) {
                List<List<T>> rests = withoutParts(items, from, part);
                int found = firstFailing(rests.stream().map(keeping::only).toList(), exactly);
                from += part * (found < 0 ? rests.size() : found);
                if (found >= 0) items = rests.get(found);
            }
        }
    }

    private <T> List<List<T>> withoutParts(List<T> items, int from, int part) {
        return IntStream.iterate(from, start -> start < items.size(), start -> start + part)
                .limit(Math.min(AT_ONCE, runsLeft))
                .mapToObj(start -> Stream.concat(
                                items.stream().limit(start), items.stream().skip((long) start + part))
                        .toList())
                .toList();
    }

    /** Takes the first that fails in the same way, and returns its index, or else -1. */
    private int firstFailing(List<Node.Mapping> candidates, boolean exactly) throws InterruptedException {
        runsLeft -= candidates.size();
        List<Evaluation> runs = laboratory.run(candidates);
        for (int i = 0; i < runs.size(); i++) {
            if (exactly ? !runs.get(i).cause().equals(failure.cause()) : !isAlike(runs.get(i))) continue;
            scenario = candidates.get(i);
            failure = runs.get(i);
            return i;
        }
        return -1;
    }

    /** An invariant that is false from the start has only lost what it was about. */
    private boolean isAlike(Evaluation run) {
        boolean isEmptied =
                run.ticks() == 0 && original.ticks() > 0 && !run.status().equals(RunResult.ERROR);
        return run.status().equals(original.status())
                && !isEmptied
                && run.ticks() <= original.ticks()
                && withoutNumbers(run).equals(withoutNumbers(original));
    }

    private static String withoutNumbers(Evaluation run) {
        return NUMBER.matcher(run.cause()).replaceAll("#");
    }

    private Node at(List<String> path) {
        Node node = scenario;
        for (String key : path) {
            node = (node instanceof Node.Mapping mapping ? mapping.get(key) : Optional.<Node>empty())
                    .orElse(new Node.Broken(scenario.place()));
        }
        return node;
    }

    private List<String> keysAt(List<String> path) {
        return at(path) instanceof Node.Mapping mapping
                ? List.copyOf(mapping.entries().keySet())
                : List.of();
    }

    private Node.Mapping with(List<String> path, Node value) {
        if (path.isEmpty()) return (Node.Mapping) value;
        List<String> parent = path.subList(0, path.size() - 1);
        return with(parent, ((Node.Mapping) at(parent)).with(path.get(parent.size()), value));
    }
}
