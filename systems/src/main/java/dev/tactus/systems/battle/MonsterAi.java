package dev.tactus.systems.battle;

import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Species;
import java.util.List;

/** Chooses for a monster: the intelligence roll, the personality's filter, the attack pattern's preference, and the target. */
final class MonsterAi {
    private static final List<Monster.Personality> PERSONALITIES = List.of(Monster.Personality.values());
    private static final List<Monster.Targeting> TARGETINGS = List.of(Monster.Targeting.values());

    private final BattleState state;
    private int self;
    private int allies;

    /** The allies that may be aided, or the monster itself. */
    private int eligible;

    /** What a trait can ask of a skill. */
    private enum Use {
        DAMAGE,
        PEACEFUL,
        AID,
        HEAL,
        BUFF,
        OWN_BUFF,
        HARM
    }

    MonsterAi(BattleState state) {
        this.state = state;
    }

    /** It has some usable moves. */
    void choose(int id, int usable, ChosenMove into) {
        self = id;
        allies = state.livingMonsters() & ~(1 << id);
        eligible = allies;
        if (state.chance(randomness())) {
            into.basis = SkillUsed.Basis.RANDOM;
            into.move = state.anyOf(usable);
        } else {
            int filtered = filter(usable);
            int allowed = filtered == 0 ? usable : filtered;
            int preferred = prefer(allowed, filtered != 0 && personality() == Monster.Personality.PROTECTIVE);
            into.basis = filtered != 0
                    ? SkillUsed.Basis.PERSONALITY
                    : preferred != 0 ? SkillUsed.Basis.PATTERN : SkillUsed.Basis.FALLBACK;
            into.move = state.anyOf(preferred == 0 ? allowed : preferred);
        }
        into.target = target(state.skill(id, into.move));
    }

    private float randomness() {
        int intelligence = state.trait(self, Monster.INTELLIGENCE);
        return intelligence == Monster.Intelligence.DIM.ordinal()
                ? 0.5f
                : intelligence == Monster.Intelligence.AVERAGE.ordinal() ? 0.25f : 0;
    }

    private Monster.Personality personality() {
        return PERSONALITIES.get(state.trait(self, Monster.PERSONALITY));
    }

    /** It is 0 where the personality has nothing to say, or no skill passes. */
    private int filter(int usable) {
        Monster.Personality personality = personality();
        if (personality == Monster.Personality.SHORT_TEMPERED && wasAttacked(self)) {
            return those(usable, Use.DAMAGE);
        }
        if (personality == Monster.Personality.COWARD && allies != 0) {
            return those(usable, Use.PEACEFUL);
        }
        int victim = personality == Monster.Personality.PROTECTIVE ? lastAttackedAlly() : 0;
        int aid = victim == 0 ? 0 : those(usable, Use.AID);
        eligible = aid == 0 ? eligible : 1 << victim;
        return aid;
    }

    /** One that protects an ally does not buff itself instead. */
    private int prefer(int allowed, boolean protects) {
        Species.Pattern pattern = state.loadout(self).pattern();
        if (pattern == Species.Pattern.DAMAGE_DEALER) {
            return those(allowed, Use.DAMAGE);
        }
        if (pattern == Species.Pattern.SUPPORT) {
            return allies == 0 ? 0 : those(allowed, Use.BUFF);
        }
        if (pattern == Species.Pattern.HEALER) {
            return narrow(wounded(), those(allowed, Use.HEAL));
        }
        int buffs = protects ? 0 : narrow(1 << self, those(allowed, Use.OWN_BUFF));
        return buffs != 0 ? buffs : those(allowed, Use.HARM);
    }

    /** Keeps the moves to these fighters, if there are both. */
    private int narrow(int fighters, int moves) {
        if (fighters == 0 || moves == 0) {
            return 0;
        }
        eligible = fighters;
        return moves;
    }

    private int wounded() {
        int wounded = 0;
        for (int id = 1; id < state.count(); id++) {
            wounded |= 2L * state.get(id, Fighter.HP) < state.get(id, Fighter.MAX_HP) ? 1 << id : 0;
        }
        return wounded & eligible;
    }

    private boolean wasAttacked(int id) {
        return state.get(id, Fighter.HIT_AT) > state.get(self, Fighter.ACTED_AT);
    }

    private int lastAttackedAlly() {
        int last = 0;
        for (int id = 1; id < state.count(); id++) {
            if ((allies & (1 << id)) != 0
                    && wasAttacked(id)
                    && (last == 0 || state.get(id, Fighter.HIT_AT) > state.get(last, Fighter.HIT_AT))) {
                last = id;
            }
        }
        return last;
    }

    private int those(int moves, Use use) {
        int those = 0;
        for (int left = moves; left != 0; left &= left - 1) {
            those |= serves(state.skill(self, Integer.numberOfTrailingZeros(left)), use)
                    ? Integer.lowestOneBit(left)
                    : 0;
        }
        return those;
    }

    private boolean serves(Skill skill, Use use) {
        Skill.Effect effect = skill.effect();
        boolean aids = !isForPlayer(skill) && skill.target() == Skill.Target.CHOSEN;
        return switch (use) {
            case DAMAGE -> effect == Skill.Effect.DAMAGE;
            case PEACEFUL -> !isForPlayer(skill);
            case AID -> aids;
            case HEAL -> aids && effect == Skill.Effect.HEAL;
            case BUFF -> aids && effect == Skill.Effect.BUFF;
            case OWN_BUFF -> strengthens(skill);
            case HARM -> harms(skill);
        };
    }

    private boolean strengthens(Skill skill) {
        return skill.effect() == Skill.Effect.BUFF && !isForPlayer(skill) && !state.hasBuff(self, skill);
    }

    private boolean harms(Skill skill) {
        return skill.effect() == Skill.Effect.DAMAGE
                || (skill.effect() == Skill.Effect.DEBUFF
                        && isForPlayer(skill)
                        && !state.hasBuff(BattleState.PLAYER, skill));
    }

    private static boolean isForPlayer(Skill skill) {
        return skill.effect() == Skill.Effect.DAMAGE
                || skill.target() == Skill.Target.PLAYER
                || (skill.effect() == Skill.Effect.DEBUFF && skill.target() == Skill.Target.CHOSEN);
    }

    private int target(Skill skill) {
        if (isForPlayer(skill)) {
            return BattleState.PLAYER;
        }
        if (skill.target() == Skill.Target.SELF || personality() == Monster.Personality.EGOTISTIC || eligible == 0) {
            return self;
        }
        Monster.Targeting targeting = TARGETINGS.get(state.trait(self, Monster.TARGETING));
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int left = eligible; left != 0; left &= left - 1) {
            int id = Integer.numberOfTrailingZeros(left);
            double merit = merit(id, targeting, skill);
            if (merit > highest) {
                highest = merit;
                best = id;
            }
        }
        return best != 0 ? best : state.anyOf(eligible);
    }

    /** It is NaN for an ally that does not match. */
    private double merit(int id, Monster.Targeting targeting, Skill skill) {
        return switch (targeting) {
            case STRONGEST -> state.get(id, Fighter.HP);
            case DEFENCELESS -> -state.stat(id, BattleState.Stat.DEFENCE);
            case NON_MATCHING -> state.hasBuff(id, skill) ? Double.NaN : 0;
            case TANK -> state.loadout(id).pattern() == Species.Pattern.TANK ? 0 : Double.NaN;
            case RANDOM, USUAL -> Double.NaN;
        };
    }
}
