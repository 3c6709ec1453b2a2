package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Workload;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;

/** One kind of work on a whole {@link EcsFixture}. */
final class EcsOperation implements Workload {
    enum Kind {
        CREATE,
        DESTROY,
        ADD_REMOVE,
        GET
    }

    private final Kind kind;
    private final EcsFixture herd;
    private final int[] order = IntArrays.shuffle(IntStream.range(0, EcsFixture.COUNT).toArray(), new Random(1));
    private boolean alive = true;
    private double sum;

    EcsOperation(Kind kind, EcsFixture herd) {
        this.kind = kind;
        this.herd = herd;
        herd.createAll();
    }

    @Override
    public void prepare() {
        if (kind == Kind.CREATE) herd.destroyAll();
        if (!alive) herd.createAll();
    }

    @Override
    public void run() {
        switch (kind) {
            case CREATE -> herd.createAll();
            case DESTROY -> herd.destroyAll();
            case ADD_REMOVE -> {
                herd.addToAll();
                herd.removeFromAll();
            }
            case GET -> sum = herd.readAll(order);
        }
        alive = kind != Kind.DESTROY;
    }

    /** It also looks between the two halves of adding and removing, which would otherwise cancel out. */
    @Override
    public double outcome() {
        double outcome = 1 + sum + herd.digest();
        if (kind != Kind.ADD_REMOVE) return outcome;
        herd.addToAll();
        return outcome + herd.digest();
    }

    @Override
    public void close() {
        herd.close();
    }
}
