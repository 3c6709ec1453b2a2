package dev.tactus.scenarios.definition.bind;

import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** Reads a time that is written either in ticks or in seconds, which mean the same at any rate. */
final class DurationBinder {
    static final String SECONDS = "seconds";
    static final double MAX_SECONDS = 1e12;

    private final int rate;
    private final Checker check;

    DurationBinder(int rate, Checker check) {
        this.rate = rate;
        this.check = check;
    }

    /** In ticks, with seconds rounded up. Nothing if the mapping has neither key. */
    Optional<Long> ticks(Node.Mapping spec, String ticksKey) {
        Optional<Node> seconds = spec.get(SECONDS);
        Optional<Node> ticks = spec.get(ticksKey).filter(node -> seconds.isEmpty() || !node.isNull());
        if (ticks.isEmpty()) {
            return seconds.flatMap(node -> check.number(node, SECONDS, 0, MAX_SECONDS))
                    .map(this::inTicks);
        }
        seconds.filter(node -> !node.isNull())
                .ifPresent(node -> check.mistakes.add(
                        node.place(),
                        "this time is also given as \"" + ticksKey + "\"; remove one, or set it to null"));
        return check.whole(ticks.get(), ticksKey, 0, Long.MAX_VALUE);
    }

    /** In decimal, so that 0.1 s at 30 Hz is 3 ticks and not a little more. */
    private long inTicks(double seconds) {
        BigDecimal exact = new BigDecimal(Numbers.exact(seconds)).multiply(BigDecimal.valueOf(rate));
        return exact.setScale(0, RoundingMode.CEILING).longValueExact();
    }
}
