package dev.tactus.ecs.internal.schedule;

/**
 * How a world runs.
 *
 * @param ticksPerSecond the fixed rate
 * @param threads the threads that run systems, the caller's included
 * @param checked whether to look for writes through read handles
 */
public record SchedulerOptions(int ticksPerSecond, int threads, boolean checked) {}
