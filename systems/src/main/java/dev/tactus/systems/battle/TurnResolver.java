package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.BattleEnded;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Multipliers;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Resolves one turn of a battle. Each thread reuses one instance. */
final class TurnResolver {
    private final BattleState state = new BattleState();
    private final BattleLog log = new BattleLog(state);
    private final MonsterAi monsters = new MonsterAi(state);
    private final PlayerAi player = new PlayerAi(state);
    private final ChosenMove choice = new ChosenMove();
    private final float[] speeds = new float[Fighter.LIST.reserve()];

    void play(Rows rows, int row, Tick tick) {
        if (--rows.write(TurnState.TICKS)[row] > 0) {
            return;
        }
        rows.write(TurnState.TICKS)[row] = 0;
        state.of(rows, row, tick);
        if (state.count() == 0) {
            EncounterGenerator.generate(state);
        }
        if (!state.findKits()) {
            end(Score.Result.VOID);
            return;
        }
        admit();
        if (!hasMove()) {
            return;
        }
        rows.write(Score.TURNS)[row]++;
        rows.write(TurnState.TICKS)[row] = tick.ticksIn(rows.read(Battle.TURN_SECONDS)[row]);
        log.turn();
        takeTurns();
        state.endBuffs();
        rows.write(TurnState.SKILL)[row] = 0;
        rows.write(TurnState.TARGET)[row] = 0;
        if (isDecided()) {
            end(state.lives(BattleState.PLAYER) ? Score.Result.WON : Score.Result.LOST);
        } else if (state.turn() >= rows.read(Battle.TURN_LIMIT)[row]) {
            end(Score.Result.DRAWN);
        }
    }

    private void admit() {
        int before = state.count();
        EncounterGenerator.settle(state);
        state.admit();
        state.rows.write(Score.RESULT)[state.row] = Score.Result.FIGHTING.ordinal();
        for (int id = Math.max(1, before); id < state.count(); id++) {
            log.enters(id);
        }
    }

    /** A player that can do nothing is not waited for. */
    private boolean hasMove() {
        int usable = state.usable(BattleState.PLAYER, state.turn() + 1);
        int[] given = state.rows.write(TurnState.SKILL);
        if (given[state.row] != 0 && player.given(usable) < 0) {
            log.refused(given[state.row]);
            given[state.row] = 0;
        }
        return given[state.row] != 0 || usable == 0 || state.rows.read(Battle.AUTO)[state.row];
    }

    /** The fastest first, by the speeds at the start of the turn. Ties go to the lowest id. */
    private void takeTurns() {
        for (int id = 0; id < state.count(); id++) {
            speeds[id] = state.stat(id, BattleState.Stat.SPEED);
        }
        for (int waiting = (1 << state.count()) - 1; waiting != 0 && !isDecided(); ) {
            int next = Integer.numberOfTrailingZeros(waiting);
            for (int id = next + 1; id < state.count(); id++) {
                next = (waiting & (1 << id)) != 0 && speeds[id] > speeds[next] ? id : next;
            }
            waiting &= ~(1 << next);
            if (state.lives(next)) {
                act(next);
            }
        }
    }

    private boolean isDecided() {
        return !state.lives(BattleState.PLAYER) || state.livingMonsters() == 0;
    }

    private void act(int id) {
        int act = ++state.rows.write(TurnState.ACTS)[state.row];
        int usable = state.usable(id, state.turn());
        if (usable == 0) {
            log.passes(id);
        } else {
            if (id == BattleState.PLAYER) {
                player.choose(usable, choice);
            } else {
                monsters.choose(id, usable, choice);
            }
            carryOut(id, act);
        }
        state.set(id, Fighter.ACTED_AT, act);
    }

    private void carryOut(int id, int act) {
        Skill skill = state.skill(id, choice.move);
        int target = choice.target;
        int hp = state.get(target, Fighter.HP);
        int amount = 0;
        boolean critical =
                skill.effect() == Skill.Effect.DAMAGE && state.chance(state.compiled.multipliers.criticalChance());
        state.spend(id, choice.move);
        log.uses(id, choice);
        if (skill.effect() == Skill.Effect.DAMAGE) {
            amount = Math.min(hp, damage(id, target, skill, critical));
            state.set(target, Fighter.HP, hp - amount);
            state.set(target, Fighter.HIT_AT, act);
        } else if (skill.effect() == Skill.Effect.HEAL) {
            amount = Math.min(skill.power(), state.get(target, Fighter.MAX_HP) - hp);
            state.set(target, Fighter.HP, hp + amount);
        } else {
            state.giveBuff(target, skill.buff().id());
        }
        log.effect(target, skill, amount, critical);
        if (!state.lives(target)) {
            log.falls(target);
        }
        state.tick
                .commands()
                .emit(SkillUsed.TYPE)
                .set(SkillUsed.BATTLE, state.battle)
                .set(SkillUsed.USER, id)
                .set(SkillUsed.SKILL, state.loadout(id).moves().get(choice.move).name())
                .set(SkillUsed.TARGET, target)
                .set(SkillUsed.BASIS, choice.basis.ordinal())
                .set(SkillUsed.AMOUNT, amount)
                .set(SkillUsed.CRITICAL, critical);
    }

    private int damage(int id, int target, Skill skill, boolean critical) {
        Multipliers factors = state.compiled.multipliers;
        int playerClass = state.loadout(BattleState.PLAYER).name();
        float type = id == BattleState.PLAYER
                ? (state.loadout(target).weakTo() == playerClass ? factors.weak() : 1)
                : (state.loadout(id).strongAgainst() == playerClass ? factors.strong() : 1);
        return Math.max(
                1,
                Math.round(skill.power()
                        * state.stat(id, BattleState.Stat.ATTACK)
                        / Math.max(1, state.stat(target, BattleState.Stat.DEFENCE))
                        * type
                        * (critical ? factors.critical() : 1)));
    }

    private void end(Score.Result result) {
        state.rows.write(Score.RESULT)[state.row] = result.ordinal();
        log.ends(result);
        state.tick
                .commands()
                .emit(BattleEnded.TYPE)
                .set(BattleEnded.BATTLE, state.battle)
                .set(BattleEnded.RESULT, result.ordinal());
    }
}
