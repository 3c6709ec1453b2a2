package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Monster;
import dev.tactus.ecs.tick.Lists;

/** Generates a battle's monsters if it has none, and settles the traits that were left open. */
final class EncounterGenerator {
    private static final int INTELLIGENCES = Monster.Intelligence.values().length - 1;
    private static final int PERSONALITIES = Monster.Personality.values().length - 1;

    private EncounterGenerator() {}

    static void generate(BattleState state) {
        Lists monsters = state.rows.write(Monster.LIST);
        int type = state.rows.read(Battle.MONSTER_TYPE)[state.row];
        for (int left = monsters.size(state.row) > 0
                        ? 0
                        : Math.min(Monster.LIST.reserve(), state.rows.read(Battle.PARTY)[state.row]);
                left > 0;
                left--) {
            int species = drawSpecies(state, type);
            monsters.write(Monster.SPECIES)[monsters.add(state.row)] = species;
        }
    }

    static void settle(BattleState state) {
        Lists monsters = state.rows.write(Monster.LIST);
        int[] intelligence = monsters.write(Monster.INTELLIGENCE);
        int[] personality = monsters.write(Monster.PERSONALITY);
        int[] targeting = monsters.write(Monster.TARGETING);
        // The first constant of each trait stands for one that is open.
        for (int id = 1, at = monsters.start(state.row); id <= monsters.size(state.row); id++, at++) {
            if (intelligence[at] == 0) {
                intelligence[at] = state.rows.read(Battle.INTELLIGENCE)[state.row];
            }
            // They are rolled either way, so that fixing one trait leaves all other draws as they were.
            int rolledIntelligence = 1 + state.roll(INTELLIGENCES);
            int rolledPersonality = 1 + state.roll(PERSONALITIES);
            intelligence[at] = intelligence[at] == 0 ? rolledIntelligence : intelligence[at];
            personality[at] = personality[at] == 0 ? rolledPersonality : personality[at];
            targeting[at] = targeting[at] == 0 ? state.loadout(id).targeting().ordinal() : targeting[at];
        }
    }

    /** Evenly among those of the type, or 0 if there is none. */
    private static int drawSpecies(BattleState state, int type) {
        int chosen = 0;
        for (int i = 0, seen = 0; i < state.compiled.species.size(); i++) {
            CompiledBestiary.Loadout loadout = state.compiled.species.get(i);
            if ((type == Battle.ANY.id() || loadout.type() == type) && state.roll(++seen) == 0) {
                chosen = loadout.name();
            }
        }
        return chosen;
    }
}
