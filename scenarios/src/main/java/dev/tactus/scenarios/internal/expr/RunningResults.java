package dev.tactus.scenarios.internal.expr;

import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.List;

/** The running results of one world. They are state, since a stop condition can read them. */
final class RunningResults implements State {
    static final Resource<RunningResults> RESOURCE = Resource.state("tactus.history", RunningResults.class);

    final double[] results;

    /** Of the functions' texts, so that a snapshot's results never pass for those of other functions. */
    private final long fingerprint;

    RunningResults(List<Double> starts, long fingerprint) {
        this.results = starts.stream().mapToDouble(Double::doubleValue).toArray();
        this.fingerprint = fingerprint;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(fingerprint);
        out.write(results, 0, results.length);
    }

    @Override
    public void load(StateReader in) {
        if (in.readLong() != fingerprint) {
            throw new SnapshotException(
                    "its scenario had other functions over time, such as total(...); use that scenario");
        }
        in.read(results, 0, results.length);
    }
}
