package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.WorldListener;

/** Takes a sample of a world now, at each tick that is a multiple of an interval, and at the end. */
public final class Sampler implements WorldListener {
    private final World world;
    private final long every;
    private final Runnable sample;
    private long sampled = -1;

    /** With an interval of 0 it takes none. */
    public Sampler(World world, long every, Runnable sample) {
        this.world = world;
        this.every = every;
        this.sample = sample;
        take();
        if (every > 0) world.listen(this);
    }

    @Override
    public void afterTick() {
        if (world.tick() % every == 0) take();
    }

    public void finish() {
        take();
    }

    private void take() {
        if (every == 0 || sampled == world.tick()) return;
        sampled = world.tick();
        sample.run();
    }
}
