package dev.tactus.systems.battle;

import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.SkillUsed;

/** Chooses for the player: the move that it was given, or else its best heal when it is low, or else its hardest blow at the weakest monster. */
final class PlayerAi {
    private static final float LOW = 0.35f;

    private final BattleState state;

    PlayerAi(BattleState state) {
        this.state = state;
    }

    /** The given move among these, or -1. */
    int given(int usable) {
        for (int left = usable; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            if (state.loadout(BattleState.PLAYER).moves().get(move).name()
                    == state.rows.read(TurnState.SKILL)[state.row]) {
                return move;
            }
        }
        return -1;
    }

    /** It has some usable moves. */
    void choose(int usable, ChosenMove into) {
        int move = given(usable);
        if (move < 0
                && state.get(BattleState.PLAYER, Fighter.HP) < LOW * state.get(BattleState.PLAYER, Fighter.MAX_HP)) {
            move = mightiest(usable, Skill.Effect.HEAL);
        }
        move = move < 0 ? mightiest(usable, Skill.Effect.DAMAGE) : move;
        into.basis = SkillUsed.Basis.PLAYER;
        into.move = move < 0 ? Integer.numberOfTrailingZeros(usable) : move;
        Skill skill = state.skill(BattleState.PLAYER, into.move);
        boolean hostile = skill.effect() == Skill.Effect.DAMAGE
                || (skill.effect() == Skill.Effect.DEBUFF && skill.target() == Skill.Target.CHOSEN);
        into.target = hostile ? victim() : BattleState.PLAYER;
    }

    private int mightiest(int usable, Skill.Effect effect) {
        int best = -1;
        for (int left = usable; left != 0; left &= left - 1) {
            int move = Integer.numberOfTrailingZeros(left);
            Skill skill = state.skill(BattleState.PLAYER, move);
            if (skill.effect() == effect
                    && (best < 0
                            || skill.power()
                                    > state.skill(BattleState.PLAYER, best).power())) {
                best = move;
            }
        }
        return best;
    }

    private int victim() {
        int named = state.rows.read(TurnState.TARGET)[state.row];
        if (named > 0 && named < state.count() && state.lives(named)) {
            return named;
        }
        int weakest = 0;
        for (int id = 1; id < state.count(); id++) {
            if (state.lives(id) && (weakest == 0 || state.get(id, Fighter.HP) < state.get(weakest, Fighter.HP))) {
                weakest = id;
            }
        }
        return weakest;
    }
}
