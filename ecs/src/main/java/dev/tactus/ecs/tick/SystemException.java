package dev.tactus.ecs.tick;

/** A system threw. The tick is half done, so the world refuses to step again until a snapshot is restored. */
public final class SystemException extends RuntimeException {
    private final String system;
    private final long tick;

    public SystemException(String system, long tick, Throwable cause) {
        super("System \"" + system + "\" failed at tick " + tick + ": " + cause, cause);
        this.system = system;
        this.tick = tick;
    }

    public String system() {
        return system;
    }

    public long tick() {
        return tick;
    }
}
