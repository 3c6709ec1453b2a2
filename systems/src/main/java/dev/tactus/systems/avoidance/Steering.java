package dev.tactus.systems.avoidance;

import dev.tactus.components.navigation.Avoidance;
import dev.tactus.systems.math.ExactMath;
import it.unimi.dsi.fastutil.HashCommon;
import org.joml.Vector2f;

/** Makes one walker's decision after another: the velocity that it goes by for a tenth of a second. It is a thread's scratch. */
final class Steering {
    /** How often a walker decides in a second. Tick rates that can keep to this all give the same behaviour. */
    static final int RATE = 10;

    static final float PERIOD = 1f / RATE;

    /** In seconds: the least time in which a decision closes a gap. */
    static final float CLOSING = 2 * PERIOD;

    /** The most periods for which a decision holds. */
    private static final int LONGEST = 3;

    /** Below this share of its wished progress, a walker is held up. */
    private static final float HELD_UP = 0.2f;

    /** How much faster the time that it is held up for falls than it rises, and the most that it counts. */
    private static final float CALM = 4;

    private static final float LONGEST_HOLD = Claim.LAST_RESORT + PERIOD;

    /** The share of its speed at which it makes room. */
    private static final float MAKE_ROOM = 0.8f;

    /** In seconds: what its delay is a mean over. */
    private static final float MEMORY = 1.5f;

    /** One that is deep in this many others is in a pile. */
    private static final int PILE = 3;

    /** In seconds: how long one in a pile keeps to a direction. */
    private static final float SCATTER = 8;

    final Avoider walker = new Avoider();
    final VelocityConstraints constraints = new VelocityConstraints(3 * Avoider.MOST);
    final Separation separation = new Separation(walker, constraints);

    private final PriorityInheritance priority = new PriorityInheritance(walker, constraints);
    private final TakenGoal goal = new TakenGoal(walker);
    private final OrcaModel orca = new OrcaModel(walker, constraints, priority);

    /** By {@link Avoidance.Model}. */
    private final AvoidanceModel[] models = {orca, new PedestrianModel(walker, priority)};

    private final Vector2f aim = new Vector2f();

    /** {@code period} is {@link #PERIOD}, or a tick if that is longer. Out of its turn, no time passes on the walker's clocks. */
    void decide(float period, boolean inTurn) {
        AvoidanceModel model = models[walker.models[walker.row]];
        int periods = model.mayRelax() && isCalm(period) ? 2 : 1;
        float seconds = periods * period;
        float closing = Math.max(CLOSING, 2 * period);
        float seen = look(model, closing);
        float nearest = Math.min(seen, separation.leastGap());
        notePace(inTurn ? seconds : 0);
        constraints.clear(walker.speed);
        boolean steered = takeAim(model, seconds, inTurn, nearest < 0);
        if (nearest < closing * walker.speed) separation.keepApart(closing, walker.state.piled[walker.row]);
        steered |= !constraints.allows(aim.x, aim.y);
        if (steered) separation.solve(aim.x, aim.y, seconds);
        keep(steered, nearest);
        walker.state.skips[walker.row] = periodsToHold(periods, period, steered, nearest) - 1;
        // What has just been solved is safe for this tick, unless it needs the brake or has not seen far enough.
        boolean solved = steered && walker.yielding > 0 && seen >= closing * walker.speed;
        walker.state.safeFor[walker.row] = Math.max(solved ? 1 : 0, ticksAlone(seen, steered));
    }

    /** Getting out of a pile comes first, then making room, and then the model. Returns whether the aim is other than the wish. */
    private boolean takeAim(AvoidanceModel model, float seconds, boolean inTurn, boolean touches) {
        int deep = touches ? separation.countDeep() : 0;
        boolean piled = deep >= PILE;
        walker.state.piled[walker.row] = piled;
        boolean mayClaim = !goal.review() && walker.wished > 0 && !piled;
        boolean yields = priority.review(inTurn ? seconds : 0, mayClaim, aim);
        noteDrive(yields);
        boolean steered = true;
        if (piled) {
            scatter();
        } else if (yields) {
            aim.mul(MAKE_ROOM * walker.speed);
        } else {
            steered = follow(model, seconds);
        }
        if (touches && !piled) steered |= leaveOverlaps();
        if (deep > 0) {
            priority.demandRoom(aim);
        } else if (!yields && goal.isNext()) {
            escape();
        }
        return steered;
    }

    /** One that has the way to itself, or rests with nothing moving in range, costs next to nothing. */
    private int periodsToHold(int usual, float period, boolean steered, float nearest) {
        if (walker.state.depth[walker.row] > 0) return 1;
        boolean alone = !steered && (walker.wished == 0 ? isAllStill() : nearest > LONGEST * period * walker.speed);
        return alone && period <= CLOSING ? LONGEST : usual;
    }

    /** For one on its way out of a zone, or next at a crowded goal. It keeps to that way, and others make room. */
    void escape() {
        priority.demandRoom(aim.set(walker.wishX, walker.wishZ));
    }

    /** Whether it is in no jam, and goes less than its radius in two periods. */
    private boolean isCalm(float period) {
        int row = walker.row;
        return 2 * period * walker.speed <= walker.radius
                && walker.state.claim[row] == 0
                && walker.state.depth[row] == 0
                && period <= CLOSING;
    }

    /** In how many ticks, from this one, nobody can be near enough to meet. */
    private int ticksAlone(float seen, boolean steered) {
        Crowd crowd = walker.crowd;
        float own = steered ? Vector2f.length(constraints.x, constraints.z) : walker.speed;
        float margin = 2 * own * walker.tick.seconds();
        float seconds = (seen - margin) / (own + crowd.topSpeed);
        for (int i = 0; i < walker.neighbours; i++) {
            float theirs = Math.min(crowd.speed[walker.body[i]], crowd.topSpeed);
            seconds = Math.min(seconds, (walker.gap(i) - margin) / (own + theirs));
        }
        return (int) Math.min(Short.MAX_VALUE, Math.floor(seconds / walker.tick.seconds()) + 1);
    }

    /** The range adapts until it holds as many as the model wants, which is much cheaper than picking the nearest. */
    private float look(AvoidanceModel model, float closing) {
        float horizon = walker.horizons[walker.row];
        float[] ranges = walker.state.range;
        float most = model.range(horizon);
        float least = Math.max(closing * walker.speed, 2 * walker.radius);
        float last = ranges[walker.row];
        float range = walker.look(Math.max(least, last > 0 ? Math.min(last, most) : most), horizon);
        float change = (float) Math.sqrt((model.neighbours() + 1f) / (walker.neighbours + 1));
        ranges[walker.row] = Math.max(least, (range + 2 * walker.radius) * Math.min(change, 1.5f) - 2 * walker.radius);
        return range;
    }

    private void notePace(float elapsed) {
        int row = walker.row;
        float[] heldFor = walker.state.heldFor;
        float[] delay = walker.state.delay;
        boolean hindered = walker.wished > 0 && walker.state.steered[row];
        float pace = hindered
                ? (walker.velocityX * walker.wishX + walker.velocityZ * walker.wishZ) / (walker.wished * walker.wished)
                : 1;
        heldFor[row] = Math.max(0, Math.min(LONGEST_HOLD, heldFor[row] + (pace < HELD_UP ? 1 : -CALM) * elapsed));
        delay[row] += (Math.max(0, Math.min(2, 1 - pace)) - delay[row]) * Math.min(1, elapsed / MEMORY);
        if (delay[row] < 1e-3f) delay[row] = 0;
    }

    private void noteDrive(boolean yields) {
        int row = walker.row;
        walker.state.driveX[row] = yields ? aim.x : walker.aheadX;
        walker.state.driveZ[row] = yields ? aim.y : walker.aheadZ;
    }

    /** In any model, and at rest too, it dodges what will not stop for it. */
    private boolean follow(AvoidanceModel model, float seconds) {
        float horizon = walker.horizons[walker.row];
        for (int i = 0; i < walker.neighbours; i++) {
            if (walker.isUnyielding(i)) orca.avoid(i, 1, horizon);
        }
        aim.set(walker.wishX, walker.wishZ);
        return walker.wished > 0 && model.steer(horizon, seconds, aim);
    }

    /** Each leaves at a velocity of its own, evenly drawn from a disc, so a pile widens evenly and nobody has to push through it. */
    private void scatter() {
        long period = walker.tick.number() / walker.tick.ticksIn(SCATTER);
        long bits = HashCommon.murmurHash3(HashCommon.murmurHash3(walker.entity) + period);
        double angle = 2 * Math.PI * (bits >>> 40) * 0x1p-24;
        aim.set(ExactMath.cos(angle), ExactMath.sin(angle))
                .mul(walker.speed * (float) Math.sqrt((bits & 0xFFFF) * 0x1p-16));
    }

    /** Returns whether it is in any. */
    private boolean leaveOverlaps() {
        boolean any = false;
        for (int i = 0; i < walker.neighbours; i++) {
            float depth = -walker.gap(i);
            if (depth <= 0.02f * walker.touching[i] || walker.share(i) == 0) continue;
            float rate = depth / CLOSING / walker.distance[i];
            aim.sub(rate * walker.toX[i], rate * walker.toZ[i]);
            any = true;
        }
        if (any && aim.length() > walker.speed) aim.normalize(walker.speed);
        return any;
    }

    private void keep(boolean steered, float nearest) {
        int row = walker.row;
        walker.state.steered[row] = steered;
        walker.state.steerX[row] = steered ? constraints.x : 0;
        walker.state.steerZ[row] = steered ? constraints.z : 0;
        walker.state.wishX[row] = walker.wishX;
        walker.state.wishZ[row] = walker.wishZ;
        walker.state.overlapping[row] = nearest < 0 && separation.isOverlapping();
    }

    private boolean isAllStill() {
        for (int i = 0; i < walker.neighbours; i++) {
            if (walker.crowd.isMoving(walker.body[i]) || walker.crowd.isDriven(walker.body[i])) return false;
        }
        return true;
    }
}
