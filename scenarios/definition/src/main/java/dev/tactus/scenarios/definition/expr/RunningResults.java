package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;

/** The running results of one world's functions over time. They are state, since a stop condition can read them. */
final class RunningResults implements State {
    static final Resource<RunningResults> RESOURCE = Resource.state("tactus.history", RunningResults.class);

    final double[] results;

    private final double[] starts;
    private final Functions functions;

    /**
     * Which functions a scenario has. One that a snapshot lacks would count only from the restore, and one that the
     * scenario lacks is lost, so the host has to accept either.
     *
     * @param keys for each result, a digest of its function's text
     * @param inOrder a digest of all those texts in the file's order, which is all that version 1 saved of them
     */
    record Functions(LongList keys, long inOrder) implements Asset {
        static final Resource<Functions> RESOURCE = Resource.asset("tactus.functions-over-time", Functions.class);

        @Override
        public void fingerprint(StateWriter out) {
            keys.longStream().distinct().sorted().forEach(out::writeLong);
        }
    }

    RunningResults(List<Double> starts, Functions functions) {
        this.starts = starts.stream().mapToDouble(Double::doubleValue).toArray();
        this.functions = functions;
        results = this.starts.clone();
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(results.length);
        for (int i = 0; i < results.length; i++) {
            out.writeLong(functions.keys.getLong(i));
            out.writeDouble(results[i]);
        }
    }

    @Override
    public void load(StateReader in) {
        if (in.version() == 1) {
            loadInOrder(in);
            return;
        }
        System.arraycopy(starts, 0, results, 0, starts.length);
        for (int left = in.readCount(); left > 0; left--) {
            long key = in.readLong();
            double result = in.readDouble();
            for (int i = 0; i < results.length; i++) {
                if (functions.keys.getLong(i) == key) results[i] = result;
            }
        }
    }

    private void loadInOrder(StateReader in) {
        if (in.readLong() != functions.inOrder) {
            throw new SnapshotException(
                    "its scenario had other functions over time, such as total(...); restore it with"
                            + " that scenario and save it again, and then change them");
        }
        in.read(results, 0, results.length);
    }
}
