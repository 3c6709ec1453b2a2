package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Buff;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.MonsterType;
import dev.tactus.components.battle.Multipliers;
import dev.tactus.components.battle.PlayerClass;
import dev.tactus.components.battle.PlayerMove;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.Species;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The section {@code bestiary}. Its types add to the standard ones. */
record BestiarySection(
        Map<String, Skill> skills,
        Map<String, Skill> items,
        Map<String, Buff> buffs,
        Map<String, MonsterType> types,
        Map<String, Species> species,
        Map<String, PlayerClass> classes,
        Multipliers multipliers) {
    static final RecordSection<BestiarySection> SECTION = Section.of("bestiary", BestiarySection.class);

    void configure(ScenarioContext scenario) {
        Map<String, MonsterType> allTypes = MonsterType.standard();
        allTypes.putAll(types);
        Map<String, Skill> moves = new TreeMap<>(skills);
        items.forEach((name, item) -> {
            if (moves.put(name, item) != null) scenario.refuse(name, "a skill has this name too; rename one of them");
        });
        checkEntries(allTypes.keySet(), scenario);
        checkFields(moves.keySet(), scenario);
        scenario.prefabs().forEach(prefab -> checkBattle(prefab, scenario));
        scenario.stopIfRefused();
        Bestiary bestiary = new Bestiary(moves, buffs, allTypes, species, classes, multipliers);
        scenario.onBuild(world -> world.resource(Bestiary.RESOURCE, bestiary));
    }

    private void checkEntries(Set<String> allTypes, Diagnostics diagnostics) {
        for (Species each : species.values()) {
            diagnostics.requireKnown("type", each.type(), allTypes);
            diagnostics.requireKnown("skill", each.skills(), skills.keySet());
        }
        for (PlayerClass each : classes.values()) {
            diagnostics.requireKnown("skill", each.skills(), skills.keySet());
            diagnostics.requireKnown("item", each.items().keySet(), items.keySet());
        }
    }

    private void checkFields(Set<String> moves, ScenarioContext scenario) {
        scenario.requireNames("buff", buffs.keySet(), Skill.TYPE.field("buff"));
        scenario.requireNames(
                "class",
                classes.keySet(),
                Battle.PLAYER_CLASS,
                MonsterType.TYPE.field("weakTo"),
                MonsterType.TYPE.field("strongAgainst"));
        scenario.requireNames("species", species.keySet(), Monster.SPECIES);
        scenario.requireNames("skill or item", moves, PlayerMove.SKILL);
        Stream<String> inUse = Stream.concat(
                Stream.of(Battle.ANY.name()), species.values().stream().map(Species::type));
        scenario.requireNames("type of any species", inUse.distinct().toList(), Battle.MONSTER_TYPE);
    }

    private static void checkBattle(Prefab prefab, ScenarioContext scenario) {
        if (prefab.types().contains(Battle.TYPE)
                && prefab.valueOf(Battle.TYPE).playerClass().equals(Symbol.NONE)) {
            scenario.refuse(
                    scenario.placeOf(prefab, Battle.TYPE),
                    "a battle needs a \"playerClass\"; name one of the bestiary's classes");
        }
        if (prefab.itemsOf(Monster.LIST).size() > Monster.LIST.reserve()) {
            scenario.refuse(
                    scenario.placeOf(prefab, Monster.LIST),
                    "a battle has at most " + Monster.LIST.reserve() + " monsters; take some out");
        }
    }
}
