package dev.tactus.perf.internal.work;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One task, done by Tactus and by its peers.
 *
 * @param name the case's name in results
 * @param operations how many entities or queries one run handles
 * @param ours sets up Tactus's side
 * @param peers set up the other sides
 * @param sameCode whether all sides are Tactus with different settings, and so can take turns in one JVM
 */
public record BenchmarkCase(String name, int operations, Supplier<Workload> ours, List<Peer> peers, boolean sameCode) {
    /** The contender's name that stands for {@link #ours()}. */
    public static final String TACTUS = "tactus";

    /** A named peer. */
    public record Peer(String name, Supplier<Workload> workload) {}

    public BenchmarkCase(String name, int operations, Supplier<Workload> ours, List<Peer> peers) {
        this(name, operations, ours, peers, false);
    }

    public static BenchmarkCase ofSettings(String name, int operations, Supplier<Workload> ours, Peer... peers) {
        return new BenchmarkCase(name, operations, ours, List.of(peers), true);
    }

    /** Tactus first, and then the peers. */
    public List<String> contenders() {
        return Stream.concat(Stream.of(TACTUS), peers.stream().map(Peer::name)).toList();
    }

    public Workload setUp(String contender) {
        int index = contenders().indexOf(contender);
        return index == 0 ? ours.get() : peers.get(index - 1).workload().get();
    }

    /** Runs each side once, and refuses a case whose sides compute different things. */
    public void requireAgreement() {
        requireAgreement(contenders().stream().map(this::outcomeOf).toList());
    }

    /** With the outcome of each contender, after as many runs. */
    public void requireAgreement(List<Double> outcomes) {
        double expected = outcomes.get(0);
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            double actual = outcomes.get(i + 1);
            if (!(Math.abs(actual - expected) <= 1e-7 * Math.abs(expected))) {
                throw new IllegalStateException(
                        "in case " + name + ", " + peer.name() + " computes " + actual + " and Tactus " + expected);
            }
        }
    }

    private double outcomeOf(String contender) {
        try (Workload workload = setUp(contender)) {
            workload.prepare();
            workload.run();
            return workload.outcome();
        }
    }
}
