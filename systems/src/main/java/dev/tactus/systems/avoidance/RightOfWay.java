package dev.tactus.systems.avoidance;

import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.math.ExactMath;

/**
 * Undoes a jam between two streams, which no choice of one velocity at a time can. The stream that runs more along a compass needle has the right of way, and
 * the needle turns slowly, so each gets its turn. Those at the front of the other make room, and pass that on to those behind them.
 */
@SuppressWarnings("NullAway.Init") // It is shown a tick before any other use.
final class RightOfWay {
    /** In seconds: a whole turn of the needle, and the frustration from which a walker is in a jam. */
    private static final float TURN = 20;

    private static final float JAMMED = 0.5f;

    /** In seconds: how long one at the front makes room, and how much shorter each behind it. */
    private static final float RETREAT = 0.6f;

    private static final float RELAY = 0.2f;

    /** How much longer the walker makes room, as far as its neighbours so far show. */
    float retreat;

    private Bodies bodies;
    private float seconds;
    private float needleX;
    private float needleZ;
    private float wishX;
    private float wishZ;
    private boolean jammed;

    void of(Bodies all, Tick tick) {
        double angle = 2 * Math.PI * ((double) tick.number() * tick.seconds() / TURN % 1);
        bodies = all;
        seconds = tick.seconds();
        needleX = (float) ExactMath.cos(angle);
        needleZ = (float) ExactMath.sin(angle);
    }

    void start(long walker) {
        wishX = bodies.get(walker, Bodies.WISH_X);
        wishZ = bodies.get(walker, Bodies.WISH_Z);
        jammed = bodies.get(walker, Bodies.FRUSTRATION) > JAMMED;
        retreat = Math.max(0, bodies.get(walker, Bodies.RETREAT) - seconds);
    }

    void meet(long other, float toX, float toZ, boolean touching) {
        if (!jammed || !touching || toX * wishX + toZ * wishZ <= 0) {
            return;
        }
        float theirX = bodies.get(other, Bodies.WISH_X);
        float theirZ = bodies.get(other, Bodies.WISH_Z);
        if (theirX * wishX + theirZ * wishZ > 0) {
            retreat = Math.max(retreat, bodies.get(other, Bodies.RETREAT) - RELAY);
        } else if (bodies.get(other, Bodies.FRUSTRATION) > JAMMED
                && toX * theirX + toZ * theirZ < 0
                && (theirX - wishX) * needleX + (theirZ - wishZ) * needleZ > 0) {
            retreat = RETREAT;
        }
    }
}
