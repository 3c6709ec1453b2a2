package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.PlayerMove;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Status;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;
import java.util.stream.Stream;

/** The parties of a battle in the viewer, and the player's move in the console. A battle has no place, so each gets a card. */
final class BattleDisplay {
    private static final Query BATTLES = Query.with(Battle.TYPE, Score.TYPE, Fighter.LIST, Monster.LIST, Status.LIST);
    private static final Pen CARD = new Pen("", Pen.Colour.GREY, Pen.Style.LINE);
    private static final Pen PLAYER = new Pen("Player", Pen.Colour.BLUE, Pen.Style.SOLID);
    private static final Pen MONSTER = new Pen("Monster", Pen.Colour.ORANGE, Pen.Style.SOLID);
    private static final Pen FALLEN = new Pen("Fallen", Pen.Colour.GREY, Pen.Style.HATCHED);
    private static final Pen HEALTH = new Pen("Hit points", Pen.Colour.GREEN, Pen.Style.SOLID);
    private static final Pen ATTACK = new Pen("Skill used", Pen.Colour.RED, Pen.Style.BOLD);
    private static final List<String> RESULTS = spelled(Score.Result.values());
    private static final List<String> WITS = spelled(Monster.Intelligence.values());
    private static final List<String> PERSONALITIES = spelled(Monster.Personality.values());
    private static final int CARDS_ACROSS = 6;
    private static final float WIDTH = 20;
    private static final float DEPTH = 14;
    private static final float BAR = 2.2f;

    private BattleDisplay() {}

    static List<Overlay> overlays() {
        return List.of(
                Overlay.of("Battles", BATTLES, BattleDisplay::draw).limitedTo(36),
                Overlay.of("Parties", BATTLES, BattleDisplay::listFighters)
                        .asTable("No.", "Fighter", "Wit", "Personality", "HP", ""),
                Overlay.of("Buffs", BATTLES, BattleDisplay::listBuffs).asTable("On no.", "Buff", "Until turn"));
    }

    static List<Control> controls(World world) {
        List<Symbol> skills = world.read(Bestiary.RESOURCE).classes().values().stream()
                .flatMap(each -> Stream.concat(each.skills().stream(), each.items().keySet().stream()))
                .distinct()
                .map(Symbol::of)
                .toList();
        return List.of(Control.of("Make the player's move", PlayerMove.TYPE)
                .in("Battle", "")
                .order(1)
                .on(Battle.TYPE)
                .visibleWhen((view, battle) -> !view.get(battle, Battle.AUTO))
                .ask(PlayerMove.SKILL)
                .choices(skills)
                .ask(PlayerMove.TARGET));
    }

    private static void draw(WorldView world, long battle, Canvas canvas) {
        Rows rows = world.find(battle);
        int place = Entities.index(battle) - 1;
        int line = place / CARDS_ACROSS;
        float x = (place % CARDS_ACROSS + 0.5f) * (WIDTH + 1);
        float z = (line + 0.5f) * (DEPTH + 1);
        canvas.pen(CARD)
                .box(x, 0, z, WIDTH, 0, DEPTH)
                .label(x, 0, z + DEPTH / 2 - 0.3f, "turn {}: {}")
                .number(rows.read(Score.TURNS)[rows.from()])
                .text(RESULTS.get(rows.read(Score.RESULT)[rows.from()]));
        int count = rows.read(Fighter.LIST).size(rows.from());
        Events skills = world.events(SkillUsed.TYPE);
        for (int i = 0; i < skills.size(); i++) {
            if (skills.read(SkillUsed.BATTLE)[i] != battle) continue;
            int user = skills.read(SkillUsed.USER)[i];
            int target = skills.read(SkillUsed.TARGET)[i];
            // The line starts beside the user's middle, so that a blow and its answer lie apart.
            float side = user < target ? 0.3f : -0.3f;
            canvas.pen(ATTACK)
                    .moveTo(x + across(user, count) + side, 0, z + down(user))
                    .lineTo(x + across(target, count) + side, 0, z + down(target));
        }
        for (int id = 0; id < count; id++) drawFighter(rows, id, x + across(id, count), z + down(id), canvas);
    }

    private static void drawFighter(Rows rows, int id, float x, float z, Canvas canvas) {
        Lists fighters = rows.read(Fighter.LIST);
        int hp = fighters.read(Fighter.HP)[fighters.start(rows.from()) + id];
        float left = BAR * Math.max(0, hp) / fighters.read(Fighter.MAX_HP)[fighters.start(rows.from()) + id];
        float bar = z + (id == 0 ? 1.5f : -1.5f);
        canvas.pen(hp <= 0 ? FALLEN : id == 0 ? PLAYER : MONSTER).circle(x, 0, z, 1);
        canvas.pen(HEALTH)
                .box(x - (BAR - left) / 2, 0, bar, left, 0, 0.35f)
                .pen(CARD)
                .box(x, 0, bar, BAR, 0, 0.35f);
        canvas.label(x, 0, id == 0 ? bar + 1 : bar - 0.2f, "{} {}: {} HP")
                .symbol(nameOf(rows, id))
                .number(id)
                .number(hp);
    }

    private static float across(int id, int count) {
        return id == 0 ? 0 : WIDTH * ((id - 0.5f) / (count - 1) - 0.5f);
    }

    private static float down(int id) {
        return id == 0 ? 2.5f : -3.5f;
    }

    private static int nameOf(Rows rows, int id) {
        Lists monsters = rows.read(Monster.LIST);
        return id == 0
                ? rows.read(Battle.PLAYER_CLASS)[rows.from()]
                : monsters.read(Monster.SPECIES)[monsters.start(rows.from()) + id - 1];
    }

    private static void listFighters(WorldView world, long battle, Canvas canvas) {
        Rows rows = world.find(battle);
        Lists fighters = rows.read(Fighter.LIST);
        Lists monsters = rows.read(Monster.LIST);
        for (int id = 0; id < fighters.size(rows.from()); id++) {
            int at = fighters.start(rows.from()) + id;
            int monster = monsters.start(rows.from()) + id - 1;
            canvas.row()
                    .number(id)
                    .symbol(nameOf(rows, id))
                    .text(id == 0 ? "" : WITS.get(monsters.read(Monster.INTELLIGENCE)[monster]))
                    .text(id == 0 ? "player" : PERSONALITIES.get(monsters.read(Monster.PERSONALITY)[monster]))
                    .number(fighters.read(Fighter.HP)[at])
                    .share((double) fighters.read(Fighter.HP)[at] / fighters.read(Fighter.MAX_HP)[at]);
        }
    }

    private static void listBuffs(WorldView world, long battle, Canvas canvas) {
        Rows rows = world.find(battle);
        Lists buffs = rows.read(Status.LIST);
        for (int at = buffs.start(rows.from()), end = at + buffs.size(rows.from()); at < end; at++) {
            canvas.row()
                    .number(buffs.read(Status.FIGHTER)[at])
                    .symbol(buffs.read(Status.BUFF)[at])
                    .number(buffs.read(Status.LAST_TURN)[at]);
        }
    }

    private static List<String> spelled(Enum<?>[] constants) {
        return Stream.of(constants).map(BattleLog::spell).toList();
    }
}
