package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a rule that keeps to each entity's own fields. Rows are copied in blocks that stay in the cache. */
public final class LocalRuleSystem implements RowSystem {
    private static final int BLOCK = 256;
    private static final int[] SLOTS = IntStream.rangeClosed(1, BLOCK).toArray();

    private final CompiledRule rule;
    private final Consumer<Access> order;
    private final Scratch<Turn> turns;

    public LocalRuleSystem(CompiledRule rule, Consumer<Access> order) {
        this.rule = rule;
        this.order = order;
        turns = Scratch.of(() -> new Turn(rule, BLOCK));
    }

    @Override
    public void declare(Access access) {
        Query query = rule.query();
        order.accept(rule.declare(access)
                .reads(query.required().toArray(ComponentType<?>[]::new))
                .optional(query.optionals().toArray(ComponentType<?>[]::new))
                .uses(turns));
    }

    @Override
    public void update(Rows rows, Tick tick) {
        Turn turn = tick.scratch(turns);
        for (int from = rows.from(); from < rows.to() && rule.schedule().isDue(tick); from += BLOCK) {
            int to = Math.min(rows.to(), from + BLOCK);
            turn.begin(tick);
            turn.sheet.load(rows, from, to, tick);
            rule.program().run(turn, SLOTS, 0, to - from);
            turn.sheet.store(rows, from, to, 1);
        }
    }
}
