package dev.tactus.systems.battle;

import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Species;
import dev.tactus.ecs.data.Reason;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives a battle's reasons, which read as its log. A fighter is named by its species or class and its id. */
final class BattleLog {
    private static final Reason TURN = Reason.of("tactus.battle-turn", "turn {}");
    private static final Reason REFUSED = Reason.of("tactus.move-refused", "the player cannot use {} now");
    private static final Reason PASSES = Reason.of("tactus.battle-pass", "{} {} has no usable skill");
    private static final Reason FALLS = Reason.of("tactus.battle-death", "{} {} falls");
    private static final Reason HURT = Reason.of("tactus.battle-hit", "  {} {} takes {}, and has {} HP");
    private static final Reason CRITICAL =
            Reason.of("tactus.battle-critical", "  {} {} takes a critical {}, and has {} HP");
    private static final Reason HEALED = Reason.of("tactus.battle-heal", "  {} {} gains {}, and has {} HP");
    private static final Reason BUFFED = Reason.of("tactus.battle-buff", "  {} {} has {} for {} turns");

    /** By the ordinals of a basis, of a personality, of a pattern and of a result. */
    private static final List<Reason> BASES = reasons(
            SkillUsed.Basis.values(),
            "basis",
            basis -> "{} {} uses {} on {} {}"
                    + switch (basis) {
                        case RANDOM -> ", at random";
                        case FALLBACK -> ", for want of what it prefers";
                        default -> "";
                    });

    private static final List<Reason> PERSONALITIES = reasons(
            Monster.Personality.values(),
            "personality",
            personality -> "{} {} uses {} on {} {}, being " + spell(personality));
    private static final List<Reason> PATTERNS =
            reasons(Species.Pattern.values(), "pattern", pattern -> "{} {} uses {} on {} {}, as a " + spell(pattern));
    private static final List<Reason> RESULTS =
            reasons(Score.Result.values(), "result", result -> "the battle is " + spell(result) + " after {} turns");
    private static final List<Reason> ENTRIES = Stream.of(Monster.Intelligence.values())
            .flatMap(wit -> reasons(
                    Monster.Personality.values(),
                    "enters-" + spell(wit),
                    personality -> "{} {} enters with {} HP: " + spell(wit) + ", " + spell(personality))
                    .stream())
            .toList();

    private final BattleState state;

    BattleLog(BattleState state) {
        this.state = state;
    }

    void enters(int id) {
        about(
                        id,
                        ENTRIES.get(state.trait(id, Monster.INTELLIGENCE) * PERSONALITIES.size()
                                + state.trait(id, Monster.PERSONALITY)))
                .number(state.get(id, Fighter.HP));
    }

    void turn() {
        say(TURN).number(state.turn());
    }

    void refused(int skill) {
        say(REFUSED).symbol(skill);
    }

    void passes(int id) {
        about(id, PASSES);
    }

    void falls(int id) {
        about(id, FALLS);
    }

    void ends(Score.Result result) {
        say(RESULTS.get(result.ordinal())).number(state.turn());
    }

    void uses(int id, ChosenMove choice) {
        Reason reason = choice.basis == SkillUsed.Basis.PERSONALITY
                ? PERSONALITIES.get(state.trait(id, Monster.PERSONALITY))
                : choice.basis == SkillUsed.Basis.PATTERN
                        ? PATTERNS.get(state.loadout(id).pattern().ordinal())
                        : BASES.get(choice.basis.ordinal());
        about(id, reason)
                .symbol(state.loadout(id).moves().get(choice.move).name())
                .symbol(state.loadout(choice.target).name())
                .number(choice.target);
    }

    void effect(int target, Skill skill, int amount, boolean critical) {
        if (skill.buff().id() != 0) {
            about(target, BUFFED)
                    .symbol(skill.buff().id())
                    .number(state.compiled.buff(skill.buff().id()).turns());
        } else {
            about(target, skill.effect() == Skill.Effect.HEAL ? HEALED : critical ? CRITICAL : HURT)
                    .number(amount)
                    .number(state.get(target, Fighter.HP));
        }
    }

    private Reason.Values about(int id, Reason reason) {
        return say(reason).symbol(state.loadout(id).name()).number(id);
    }

    private Reason.Values say(Reason reason) {
        return state.tick.explain(state.battle, reason);
    }

    private static <E extends Enum<E>> List<Reason> reasons(E[] constants, String kind, Function<E, String> text) {
        return Stream.of(constants)
                .map(constant -> Reason.of("tactus.battle-" + kind + "-" + spell(constant), text.apply(constant)))
                .toList();
    }

    static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
