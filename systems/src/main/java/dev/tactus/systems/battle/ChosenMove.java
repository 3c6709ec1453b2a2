package dev.tactus.systems.battle;

import dev.tactus.components.battle.SkillUsed;

/** What a fighter is about to do. */
final class ChosenMove {
    int move;
    int target;
    SkillUsed.Basis basis = SkillUsed.Basis.PLAYER;
}
