package dev.tactus.systems.decision;

import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.ActionEnded;
import dev.tactus.components.decision.ActionStarted;
import dev.tactus.components.decision.Activity;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends an agent's action when it is over or no longer fits, and draws the next in the same tick. */
final class ActionSelector {
    private static final RandomStream CHOICES = RandomStream.named("tactus.decision");
    private static final String CHOICE = "Choice";
    private static final Reason CHANCE =
            Reason.of("tactus.chance", "  {} had {}%").listing(CHOICE);
    private static final Reason CHOSE = Reason.of("tactus.chose", "chose {}, a chance of {}%, for {} as \"{}\"")
            .starting(CHOICE);
    private static final Reason CHOSE_ALONE = Reason.of(
                    "tactus.chose-alone", "chose {}, a chance of {}%, without a target")
            .starting(CHOICE);
    private static final Reason IDLES =
            Reason.of("tactus.idles", "idles, since no action has any weight").starting(CHOICE);

    /** By {@link ActionEnded.Result}. */
    private static final List<Reason> ENDINGS = List.of(
            Reason.of("tactus.action-done", "is done with {}").ending(CHOICE),
            Reason.of("tactus.action-lost", "drops {}, having lost its target").ending(CHOICE),
            Reason.of("tactus.action-failed", "gives up {}").ending(CHOICE),
            Reason.of("tactus.action-interrupted", "breaks off {}").ending(CHOICE));

    final AgentCursor agent = new AgentCursor();
    private final TargetSelector targeting = new TargetSelector(agent);
    private final ActionExecutor executor = new ActionExecutor(agent);

    void decide() {

        targeting.dropOldRelations();
        targeting.dropOldFailures(Entities.NONE);
        targeting.choose();
        ActionEnded.Result result = agent.stage() == Activity.Stage.NONE ? null : goOn();
        if (result != null) {
            end(result);
            targeting.choose();
        }
        if (agent.stage() == Activity.Stage.NONE
                && !agent.intentsFor(targeting.target).isOutranked(agent.row)) {
            start();
        }
        agent.set(DecisionState.IN_SIGHT, agent.sees(agent.proxyOf(agent.get(Activity.TARGET))));
    }

    private ActionEnded.@Nullable Result goOn() {
        int index = agent.table.indexOf(agent.get(Activity.ACTION));
        if (index < 0) {
            return ActionEnded.Result.FAILED;
        }
        Action action = agent.table.action(index);
        long target = agent.get(Activity.TARGET);
        int proxy = agent.proxyOf(target);
        agent.set(Activity.TICKS, agent.get(Activity.TICKS) + 1);
        agent.set(DecisionState.TICKS, agent.get(DecisionState.TICKS) + 1);
        // A blow that has begun comes down, whatever happens.
        boolean committed =
                agent.stage() == Activity.Stage.DONE || (agent.stage() == Activity.Stage.ACTING && action.impact() > 0);
        if (committed) {
            return executor.advance(action, proxy);
        }
        if (target != Entities.NONE && proxy < 0) {
            return ActionEnded.Result.LOST;
        }
        boolean fits = targeting.target == target
                && targeting.relation == agent.get(Activity.RELATION)
                && !agent.table.isClosed(index, agent.rows, agent.row)
                && !(action.when() == Action.When.HIDDEN && agent.sees(proxy));
        boolean outranked = agent.intents().isOutranked(agent.row);
        return fits && !outranked ? executor.advance(action, proxy) : ActionEnded.Result.INTERRUPTED;
    }

    private void end(ActionEnded.Result result) {
        int action = agent.get(Activity.ACTION);
        long target = agent.get(Activity.TARGET);
        agent.tick
                .commands()
                .emit(ActionEnded.TYPE)
                .set(ActionEnded.AGENT, agent.entity)
                .set(ActionEnded.ACTION, action)
                .set(ActionEnded.TARGET, target)
                .set(ActionEnded.RESULT, result.ordinal());
        agent.tick.explain(agent.entity, ENDINGS.get(result.ordinal())).symbol(action);
        if (result == ActionEnded.Result.FAILED) {
            targeting.noteFailure(target);
        }
        agent.enter(Activity.Stage.NONE);
        note(0, Entities.NONE, 0);
    }

    private void start() {
        boolean any = targeting.weigh(targeting.relation, agent.sees(targeting.proxy));
        if (!any && !agent.get(DecisionState.RESTING)) {
            agent.enter(Activity.Stage.NONE);
            agent.tick.explain(agent.entity, IDLES);
        }
        agent.set(DecisionState.RESTING, !any);
        if (!any) {
            return;
        }
        int index = agent.table.pick(
                targeting.shares, (double) (agent.tick.randomLong(CHOICES, agent.entity, 0) >>> 11) * 0x1p-53);
        int name = agent.table.nameOf(index).id();
        note(name, targeting.target, targeting.relation);
        agent.tick
                .commands()
                .emit(ActionStarted.TYPE)
                .set(ActionStarted.AGENT, agent.entity)
                .set(ActionStarted.ACTION, name)
                .set(ActionStarted.TARGET, targeting.target);
        agent.tick
                .explain(agent.entity, targeting.proxy < 0 ? CHOSE_ALONE : CHOSE)
                .symbol(name)
                .number(100 * targeting.shares[index])
                .entity(targeting.target)
                .symbol(targeting.relation);
        if (agent.tick.explains()) explainChances();
        executor.begin(agent.table.action(index), targeting.proxy);
    }

    private void explainChances() {
        for (int action = 0; action < agent.table.actionCount(); action++) {
            if (targeting.shares[action] > 0) {
                agent.tick
                        .explain(agent.entity, CHANCE)
                        .symbol(agent.table.nameOf(action).id())
                        .number(100 * targeting.shares[action]);
            }
        }
    }

    private void note(int action, long target, int relation) {
        agent.set(Activity.ACTION, action);
        agent.set(Activity.TARGET, target);
        agent.set(Activity.RELATION, relation);
        agent.set(DecisionState.TICKS, 0);
    }
}
