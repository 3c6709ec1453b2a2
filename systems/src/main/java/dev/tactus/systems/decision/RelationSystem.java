package dev.tactus.systems.decision;

import dev.tactus.components.decision.Mind;
import dev.tactus.components.decision.Relation;
import dev.tactus.components.decision.SetRelation;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Carries out each {@link SetRelation}. */
final class RelationSystem implements SerialSystem {
    private static final Reason SET = Reason.of("tactus.relation-set", "is given the relation \"{}\"");
    private static final Reason REFUSED = Reason.of("tactus.relation-refused", "cannot have the relation \"{}\"");

    @Override
    public void declare(Access access) {
        access.reads(SetRelation.TYPE)
                .queries(Query.with(Mind.TYPE))
                .writes(Relation.LIST)
                .edits(Relation.LIST)
                .reads(DecisionWeights.RESOURCE)
                .changesPerTick(64);
    }

    @Override
    public void update(Tick tick) {
        Events orders = tick.events(SetRelation.TYPE);
        for (int i = 0; i < orders.size(); i++) {
            long agent = orders.read(SetRelation.AGENT)[i];
            int name = orders.read(SetRelation.NAME)[i];
            if (!tick.has(agent, Mind.TYPE) || !tick.has(agent, Relation.LIST)) {
                continue;
            }
            boolean possible = name == 0
                    || tick.read(DecisionWeights.RESOURCE).table().allows(tick.get(agent, Mind.PERSONALITY), name);
            tick.explain(agent, possible ? SET : REFUSED).symbol(name);
            if (possible) {
                replace(tick, agent, name, orders.read(SetRelation.TEAM)[i], orders.read(SetRelation.TARGET)[i]);
            }
        }
    }

    /** Those to targets that are gone make room too. */
    private static void replace(Tick tick, long agent, int name, int team, long target) {
        Rows rows = tick.find(agent);
        int row = rows.from();
        Lists relations = rows.write(Relation.LIST);
        for (int item = relations.size(row) - 1; item >= 0; item--) {
            long other = relations.read(Relation.TARGET)[relations.start(row) + item];
            boolean same = other == target
                    && (target != Entities.NONE || relations.read(Relation.TEAM)[relations.start(row) + item] == team);
            if (same || (other != Entities.NONE && !tick.isAlive(other))) {
                relations.remove(row, item);
            }
        }
        if (name == 0) {
            return;
        }
        if (relations.size(row) >= Relation.LIST.reserve()) {
            tick.commands()
                    .append(agent, Relation.LIST)
                    .set(Relation.NAME, name)
                    .set(Relation.TEAM, team)
                    .set(Relation.TARGET, target);
            return;
        }
        int at = relations.add(row);
        relations.write(Relation.NAME)[at] = name;
        relations.write(Relation.TEAM)[at] = team;
        relations.write(Relation.TARGET)[at] = target;
    }
}
