package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Buff;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.MonsterType;
import dev.tactus.components.battle.Multipliers;
import dev.tactus.components.battle.PlayerClass;
import dev.tactus.components.battle.PlayerMove;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Many battles of one kind, against a player that hits one monster for 1 HP in each turn and outlasts everything. */
final class Bouts {
    static final Map<String, Skill> SKILLS = Map.of(
            "bite",
            skill(Skill.Effect.DAMAGE, 10, "", Skill.Target.CHOSEN),
            "poke",
            skill(Skill.Effect.DAMAGE, 0, "", Skill.Target.CHOSEN),
            "mend",
            skill(Skill.Effect.HEAL, 5, "", Skill.Target.CHOSEN),
            "rally",
            skill(Skill.Effect.BUFF, 0, "fury", Skill.Target.CHOSEN),
            "harden",
            skill(Skill.Effect.BUFF, 0, "shell", Skill.Target.SELF),
            "hex",
            skill(Skill.Effect.DEBUFF, 0, "frailty", Skill.Target.CHOSEN),
            "smash",
            new Skill(Skill.Effect.DAMAGE, 30, Symbol.NONE, Skill.Target.SELF, 2),
            "potion",
            skill(Skill.Effect.HEAL, 25, "", Skill.Target.CHOSEN));
    static final Map<String, Buff> BUFFS =
            Map.of("fury", new Buff(2, 1, 1, 2), "shell", new Buff(1, 2, 1, 2), "frailty", new Buff(1, 0.5f, 1, 2));
    static final Stats PLAIN = new Stats(100, 10, 10, 10);

    final World world;
    final List<SkillUsed> acts = new ArrayList<>();
    final List<Long> battles = new ArrayList<>();

    Bouts(Map<String, Species> species, float criticalChance) {
        Map<String, PlayerClass> classes = new HashMap<>(
                Map.of("dummy", new PlayerClass(new Stats(1_000_000, 10, 10, 99), List.of("poke"), Map.of())));
        Stream.of("soldier", "scientist", "recruit", "worker")
                .forEach(name -> classes.put(name, new PlayerClass(PLAIN, List.of("bite"), Map.of("potion", 1))));
        world = World.builder()
                .checked(true)
                .plugin(new BattlePlugin())
                .resource(
                        Bestiary.RESOURCE,
                        new Bestiary(
                                SKILLS,
                                BUFFS,
                                MonsterType.standard(),
                                species,
                                classes,
                                new Multipliers(1.5f, 2, 3, criticalChance)))
                .build();
        world.onEvent(SkillUsed.TYPE, acts::add);
    }

    static Species species(Species.Pattern pattern, Stats stats, String skills) {
        return new Species("sprite", pattern, Monster.Targeting.RANDOM, stats, List.of(skills.split(" ", -1)));
    }

    static Monster bright(String species, Monster.Personality personality, Monster.Targeting targeting) {
        return new Monster(Symbol.of(species), Monster.Intelligence.BRIGHT, personality, targeting);
    }

    /** They have begun, and wait for the player. */
    Bouts start(int count, String playerClass, Monster... party) {
        for (int i = 0; i < count; i++) {
            battles.add(world.spawn(Stream.concat(
                            Stream.of(new Battle(
                                    Symbol.of(playerClass), 1, Battle.ANY, Monster.Intelligence.DRAWN, 50, false, 0)),
                            Stream.of(party))
                    .toArray(Record[]::new)));
        }
        world.step();
        return this;
    }

    Bouts setHp(int id, int hp) {
        for (long battle : battles) {
            List<Fighter> fighters = new ArrayList<>(world.get(battle, Fighter.LIST));
            Fighter old = fighters.get(id);
            fighters.set(id, new Fighter(hp, old.maxHp(), old.hitAt(), old.actedAt()));
            world.set(battle, Fighter.LIST, fighters);
        }
        return this;
    }

    Bouts turn(String skill, int target) {
        acts.clear();
        battles.forEach(battle -> world.offer(new PlayerMove(battle, Symbol.of(skill), target)));
        world.step();
        return this;
    }

    /** All that monster 1 did in the last turn, as skill>target, in alphabetical order. */
    String choices() {
        return acts.stream()
                .filter(act -> act.user() == 1)
                .map(act -> act.skill() + ">" + act.target())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private static Skill skill(Skill.Effect effect, int power, String buff, Skill.Target target) {
        return new Skill(effect, power, Symbol.of(buff), target, 0);
    }
}
