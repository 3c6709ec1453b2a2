package dev.tactus.net.transport;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * How bad a {@link SimulatedLink} is. All but the latency applies in each direction.
 *
 * @param latency the round trip
 * @param jitter the most that a message is delayed beyond its half of that
 * @param reordering the share of datagrams that are held back by another 0.1 s
 * @param bandwidth of each connection. 0 is no limit
 */
public record LinkConditions(
        @Range(min = 0, max = 10) @Unit("s") float latency,
        @Range(min = 0, max = 10) @Unit("s") float jitter,
        @Range(min = 0, max = 1) float loss,
        @Range(min = 0, max = 1) float duplication,
        @Range(min = 0, max = 1) float reordering,
        @Range(min = 0) @Unit("bytes/s") float bandwidth) {
    /** Those of the audience plugin. */
    public static final Settings<LinkConditions> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.audience", LinkConditions.class);

    /** With nothing else wrong. */
    public LinkConditions(float latency, float loss) {
        this(latency, 0, loss, 0, 0, 0);
    }
}
