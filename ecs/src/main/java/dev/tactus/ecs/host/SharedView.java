package dev.tactus.ecs.host;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.WorldListener;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Chosen components for one other thread, all as of one tick. After each tick the world's thread copies them into a
 * spare frame and swaps it in, so neither side ever waits or takes a lock. Each reading thread needs a view of its own.
 */
public final class SharedView implements Subscription {
    private static final int FRAME = 3;
    private static final int FRESH = 4;

    private final World world;
    private final Query query;
    private final SharedFrame[] frames = new SharedFrame[3];
    private final Subscription subscription;

    /** The frame that neither side holds, and whether the reader has yet to see it. */
    private final AtomicInteger between = new AtomicInteger(1);

    private int writing;
    private int reading = 2;

    private SharedView(World world, Component<?>[] types) {
        this.world = world;
        this.query = Query.with(types);
        Field<?>[] fields =
                Stream.of(types).flatMap(type -> type.fields().stream()).toArray(Field<?>[]::new);
        Arrays.setAll(frames, i -> new SharedFrame(fields));
        publish();
        subscription = world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                publish();
            }

            @Override
            public void afterRestore() {
                publish();
            }
        });
    }

    /** On the world's thread. The view has the enabled entities that have all of these components, starting with now. */
    public static SharedView of(World world, Component<?>... types) {
        return new SharedView(world, types);
    }

    /** On the reading thread. The newest frame, which stays as it is until the next call. */
    public SharedFrame latest() {
        if ((between.get() & FRESH) != 0) reading = between.getAndSet(reading) & FRAME;
        return frames[reading];
    }

    @Override
    public void close() {
        subscription.close();
    }

    private void publish() {
        frames[writing].fill(world.tick(), world.query(query));
        writing = between.getAndSet(writing | FRESH) & FRAME;
    }
}
