package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Buff;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import dev.tactus.components.battle.Status;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** One battle's fighters by their ids, as the rules ask about them. A set of fighters, or of one's moves, is a bit for each. */
@SuppressWarnings("NullAway.Init") // It is pointed at a battle before any other use.
final class BattleState {
    static final int PLAYER = 0;
    private static final RandomStream DICE = RandomStream.named("tactus.battle");

    CompiledBestiary compiled;
    Rows rows;
    int row;
    Tick tick;
    long battle;
    private final CompiledBestiary.Loadout[] loadouts = new CompiledBestiary.Loadout[Fighter.LIST.reserve()];
    private Lists fighters;
    private Lists statuses;
    private Lists slots;
    private int draws;

    /** The stats that buffs change. */
    enum Stat {
        ATTACK,
        DEFENCE,
        SPEED
    }

    void of(Rows own, int index, Tick now) {
        rows = own;
        row = index;
        tick = now;
        battle = own.entities()[index];
        compiled = now.read(CompiledBestiary.RESOURCE);
        draws = 0;
        fighters = own.write(Fighter.LIST);
        statuses = own.write(Status.LIST);
        slots = own.write(MoveSlot.LIST);
    }

    /** Returns false if the battle names what is unknown, or has no monsters or too many. */
    boolean findKits() {
        Lists monsters = rows.read(Monster.LIST);
        for (int id = 0; id <= monsters.size(row) && id < loadouts.length; id++) {
            CompiledBestiary.Loadout loadout = id == PLAYER
                    ? compiled.classOf(rows.read(Battle.PLAYER_CLASS)[row])
                    : compiled.speciesOf(trait(id, Monster.SPECIES));
            if (loadout == null) {
                return false;
            }
            loadouts[id] = loadout;
        }
        return monsters.size(row) > 0 && monsters.size(row) < loadouts.length;
    }

    /** Gives their full HP to those who have none yet, as at the start or when a host adds a monster. */
    void admit() {
        int count = rows.read(Monster.LIST).size(row) + 1;
        int before = count();
        fighters.resize(row, count);
        slots.resize(row, count * Species.MAX_SKILLS);
        for (int id = before; id < count; id++) {
            set(id, Fighter.HP, loadouts[id].stats().hp());
            set(id, Fighter.MAX_HP, loadouts[id].stats().hp());
        }
    }

    int count() {
        return fighters.size(row);
    }

    int turn() {
        return rows.read(Score.TURNS)[row];
    }

    CompiledBestiary.Loadout loadout(int id) {
        return loadouts[id];
    }

    Skill skill(int id, int move) {
        return loadouts[id].moves().get(move).skill();
    }

    int get(int id, IntField field) {
        return fighters.read(field)[fighters.start(row) + id];
    }

    void set(int id, IntField field, int value) {
        fighters.write(field)[fighters.start(row) + id] = value;
    }

    int trait(int id, IntField field) {
        Lists monsters = rows.read(Monster.LIST);
        return monsters.read(field)[monsters.start(row) + id - 1];
    }

    boolean lives(int id) {
        return get(id, Fighter.HP) > 0;
    }

    int livingMonsters() {
        int living = 0;
        for (int id = 1; id < count(); id++) {
            living |= lives(id) ? 1 << id : 0;
        }
        return living;
    }

    /** With its buffs. */
    float stat(int id, Stat stat) {
        Stats base = loadouts[id].stats();
        float value = stat == Stat.ATTACK ? base.attack() : stat == Stat.DEFENCE ? base.defence() : base.speed();
        for (int at = statuses.start(row), end = at + statuses.size(row); at < end; at++) {
            if (statuses.read(Status.FIGHTER)[at] != id) {
                continue;
            }
            Buff buff = compiled.buff(statuses.read(Status.BUFF)[at]);
            value *= stat == Stat.ATTACK ? buff.attack() : stat == Stat.DEFENCE ? buff.defence() : buff.speed();
        }
        return value;
    }

    boolean hasBuff(int id, Skill skill) {
        return find(id, skill.buff().id()) >= 0;
    }

    /** In a full list, it takes the place of the oldest. */
    void giveBuff(int id, int buff) {
        int old = find(id, buff);
        if (old >= 0 || statuses.size(row) >= Status.LIST.reserve()) {
            statuses.remove(row, Math.max(0, old));
        }
        int at = statuses.add(row);
        statuses.write(Status.FIGHTER)[at] = id;
        statuses.write(Status.BUFF)[at] = buff;
        statuses.write(Status.LAST_TURN)[at] = turn() + compiled.buff(buff).turns();
    }

    void endBuffs() {
        for (int item = statuses.size(row) - 1; item >= 0; item--) {
            if (statuses.read(Status.LAST_TURN)[statuses.start(row) + item] <= turn()) {
                statuses.remove(row, item);
            }
        }
    }

    int usable(int id, int inTurn) {
        int usable = 0;
        for (int move = 0; move < loadouts[id].moves().size(); move++) {
            if (slots.read(MoveSlot.USED)[slot(id, move)]
                            < loadouts[id].moves().get(move).uses()
                    && slots.read(MoveSlot.READY_TURN)[slot(id, move)] <= inTurn) {
                usable |= 1 << move;
            }
        }
        return usable;
    }

    void spend(int id, int move) {
        slots.write(MoveSlot.USED)[slot(id, move)]++;
        slots.write(MoveSlot.READY_TURN)[slot(id, move)] =
                turn() + 1 + skill(id, move).cooldown();
    }

    boolean chance(float share) {
        return tick.randomFloat(DICE, battle, draws++) < share;
    }

    int roll(int bound) {
        return tick.randomInt(DICE, battle, draws++, bound);
    }

    /** One of a set that is not empty, at random. */
    int anyOf(int set) {
        int left = set;
        for (int skipped = roll(Integer.bitCount(set)); skipped > 0; skipped--) {
            left &= left - 1;
        }
        return Integer.numberOfTrailingZeros(left);
    }

    private int slot(int id, int move) {
        return slots.start(row) + id * Species.MAX_SKILLS + move;
    }

    private int find(int id, int buff) {
        for (int item = 0; item < statuses.size(row); item++) {
            if (statuses.read(Status.FIGHTER)[statuses.start(row) + item] == id
                    && statuses.read(Status.BUFF)[statuses.start(row) + item] == buff) {
                return item;
            }
        }
        return -1;
    }
}
