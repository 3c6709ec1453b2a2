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
    private final EcsFixture fixture;
    private final int[] order =
            IntArrays.shuffle(IntStream.range(0, EcsFixture.COUNT).toArray(), new Random(1));
    private boolean alive = true;
    private double sum;

    EcsOperation(Kind kind, EcsFixture fixture) {
        this.kind = kind;
        this.fixture = fixture;
        fixture.createAll();
    }

    @Override
    public void prepare() {
        if (kind == Kind.CREATE) fixture.destroyAll();
        if (!alive) fixture.createAll();
    }

    @Override
    public void run() {
        switch (kind) {
            case CREATE -> fixture.createAll();
            case DESTROY -> fixture.destroyAll();
            case ADD_REMOVE -> {
                fixture.addToAll();
                fixture.removeFromAll();
            }
            case GET -> sum = fixture.readAll(order);
        }
        alive = kind != Kind.DESTROY;
    }

    /** It also looks between the two halves of adding and removing, which would otherwise cancel out. */
    @Override
    public double outcome() {
        double outcome = 1 + sum + fixture.digest();
        if (kind != Kind.ADD_REMOVE) return outcome;
        fixture.addToAll();
        return outcome + fixture.digest();
    }

    @Override
    public void close() {
        fixture.close();
    }
}
