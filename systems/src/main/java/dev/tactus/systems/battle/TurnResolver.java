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

/** Plays one turn of one battle after another. It is a thread's scratch. */
final class TurnResolver {
    private final BattleState arena = new BattleState();
    private final BattleLog log = new BattleLog(arena);
    private final MonsterAi monsters = new MonsterAi(arena);
    private final PlayerAi player = new PlayerAi(arena);
    private final ChosenMove choice = new ChosenMove();
    private final float[] speeds = new float[Fighter.LIST.reserve()];

    void play(Rows rows, int row, Tick tick) {
        if (--rows.write(TurnState.TICKS)[row] > 0) {
            return;
        }
        rows.write(TurnState.TICKS)[row] = 0;
        arena.of(rows, row, tick);
        if (arena.count() == 0) {
            EncounterGenerator.generate(arena);
        }
        if (!arena.findKits()) {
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
        arena.endBuffs();
        rows.write(TurnState.SKILL)[row] = 0;
        rows.write(TurnState.TARGET)[row] = 0;
        if (isDecided()) {
            end(arena.lives(BattleState.PLAYER) ? Score.Result.WON : Score.Result.LOST);
        } else if (arena.turn() >= rows.read(Battle.TURN_LIMIT)[row]) {
            end(Score.Result.DRAWN);
        }
    }

    private void admit() {
        int before = arena.count();
        EncounterGenerator.settle(arena);
        arena.admit();
        arena.rows.write(Score.RESULT)[arena.row] = Score.Result.FIGHTING.ordinal();
        for (int id = Math.max(1, before); id < arena.count(); id++) {
            log.enters(id);
        }
    }

    /** A player that can do nothing is not waited for. */
    private boolean hasMove() {
        int usable = arena.usable(BattleState.PLAYER, arena.turn() + 1);
        int[] given = arena.rows.write(TurnState.SKILL);
        if (given[arena.row] != 0 && player.given(usable) < 0) {
            log.refused(given[arena.row]);
            given[arena.row] = 0;
        }
        return given[arena.row] != 0 || usable == 0 || arena.rows.read(Battle.AUTO)[arena.row];
    }

    /** The fastest first, by the speeds at the start of the turn. Ties go to the lowest id. */
    private void takeTurns() {
        for (int id = 0; id < arena.count(); id++) {
            speeds[id] = arena.stat(id, BattleState.Stat.SPEED);
        }
        for (int waiting = (1 << arena.count()) - 1; waiting != 0 && !isDecided(); ) {
            int next = Integer.numberOfTrailingZeros(waiting);
            for (int id = next + 1; id < arena.count(); id++) {
                next = (waiting & (1 << id)) != 0 && speeds[id] > speeds[next] ? id : next;
            }
            waiting &= ~(1 << next);
            if (arena.lives(next)) {
                act(next);
            }
        }
    }

    private boolean isDecided() {
        return !arena.lives(BattleState.PLAYER) || arena.livingMonsters() == 0;
    }

    private void act(int id) {
        int act = ++arena.rows.write(TurnState.ACTS)[arena.row];
        int usable = arena.usable(id, arena.turn());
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
        arena.set(id, Fighter.ACTED_AT, act);
    }

    private void carryOut(int id, int act) {
        Skill skill = arena.skill(id, choice.move);
        int target = choice.target;
        int hp = arena.get(target, Fighter.HP);
        int amount = 0;
        boolean critical =
                skill.effect() == Skill.Effect.DAMAGE && arena.chance(arena.rules.multipliers.criticalChance());
        arena.spend(id, choice.move);
        log.uses(id, choice);
        if (skill.effect() == Skill.Effect.DAMAGE) {
            amount = Math.min(hp, damage(id, target, skill, critical));
            arena.set(target, Fighter.HP, hp - amount);
            arena.set(target, Fighter.HIT_AT, act);
        } else if (skill.effect() == Skill.Effect.HEAL) {
            amount = Math.min(skill.power(), arena.get(target, Fighter.MAX_HP) - hp);
            arena.set(target, Fighter.HP, hp + amount);
        } else {
            arena.giveBuff(target, skill.buff().id());
        }
        log.effect(target, skill, amount, critical);
        if (!arena.lives(target)) {
            log.falls(target);
        }
        arena.tick
                .commands()
                .emit(SkillUsed.TYPE)
                .set(SkillUsed.BATTLE, arena.battle)
                .set(SkillUsed.USER, id)
                .set(SkillUsed.SKILL, arena.kit(id).moves().get(choice.move).name())
                .set(SkillUsed.TARGET, target)
                .set(SkillUsed.BASIS, choice.basis.ordinal())
                .set(SkillUsed.AMOUNT, amount)
                .set(SkillUsed.CRITICAL, critical);
    }

    private int damage(int id, int target, Skill skill, boolean critical) {
        Multipliers factors = arena.rules.multipliers;
        int playerClass = arena.kit(BattleState.PLAYER).name();
        float type = id == BattleState.PLAYER
                ? (arena.kit(target).weakTo() == playerClass ? factors.weak() : 1)
                : (arena.kit(id).strongAgainst() == playerClass ? factors.strong() : 1);
        return Math.max(
                1,
                Math.round(skill.power()
                        * arena.stat(id, BattleState.Stat.ATTACK)
                        / Math.max(1, arena.stat(target, BattleState.Stat.DEFENCE))
                        * type
                        * (critical ? factors.critical() : 1)));
    }

    private void end(Score.Result result) {
        arena.rows.write(Score.RESULT)[arena.row] = result.ordinal();
        log.ends(result);
        arena.tick
                .commands()
                .emit(BattleEnded.TYPE)
                .set(BattleEnded.BATTLE, arena.battle)
                .set(BattleEnded.RESULT, result.ordinal());
    }
}
