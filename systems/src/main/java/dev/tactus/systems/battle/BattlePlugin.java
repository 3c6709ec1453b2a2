package dev.tactus.systems.battle;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.BattleEnded;
import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Fighter;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.PlayerMove;
import dev.tactus.components.battle.Score;
import dev.tactus.components.battle.SkillUsed;
import dev.tactus.components.battle.Status;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.section.Section;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import java.util.List;
import java.util.Map;

/** Plays one turn of each {@link Battle} in a tick, in the decide phase. It needs {@link Bestiary#RESOURCE}. */
public final class BattlePlugin implements Plugin {
    private static final Scratch<TurnResolver> RESOLVER = Scratch.of(TurnResolver::new);

    public BattlePlugin() {}

    @Override
    public String name() {
        return "battles";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Battle.TYPE, Monster.LIST, PlayerMove.TYPE);
    }

    @Override
    public List<Control> controls(World world) {
        return BattleDisplay.controls(world);
    }

    @Override
    public List<Overlay> overlays(World world) {
        return BattleDisplay.overlays();
    }

    @Override
    public List<Section> sections() {
        return List.of(BestiarySection.SECTION);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        scenario.section(BestiarySection.SECTION).configure(scenario);
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Battle.TYPE, Score.TYPE, Monster.LIST, Fighter.LIST, Status.LIST, MoveSlot.LIST, TurnState.TYPE)
                .resourceFrom(CompiledBestiary.RESOURCE, CompiledBestiary::new)
                .system(
                        "battles.moves",
                        Phase.INPUT,
                        access -> access.reads(PlayerMove.TYPE).writes(TurnState.TYPE),
                        BattlePlugin::hear)
                .system("battles.turn", Phase.DECIDE, BattlePlugin::declare, BattlePlugin::play)
                .afterMigration(BattlePlugin::requireNames);
    }

    /** A battle cannot go on without the entries that it uses. */
    private static void requireNames(World world, Changes changes) {
        if (!changes.has(Bestiary.RESOURCE)) return;
        Bestiary bestiary = world.read(Bestiary.RESOURCE);
        for (Cursor rows = world.query(Query.with(Battle.TYPE).optional(Disabled.TYPE)); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                long battle = rows.entities()[row];
                require("class", world.get(battle, Battle.TYPE).playerClass(), bestiary.classes());
                world.get(battle, Monster.LIST).forEach(each -> require("species", each.species(), bestiary.species()));
                world.get(battle, Status.LIST).forEach(each -> require("buff", each.buff(), bestiary.buffs()));
            }
        }
    }

    private static void require(String kind, Symbol name, Map<String, ?> entries) {
        if (name.equals(Symbol.NONE) || entries.containsKey(name.name())) return;
        throw new SnapshotException("a battle in it has the " + kind + " \"" + name
                + "\", which this world's bestiary lacks; keep that entry, or replace it in a migration step");
    }

    private static void hear(Tick tick) {
        Events moves = tick.events(PlayerMove.TYPE);
        for (int i = 0; i < moves.size(); i++) {
            long battle = moves.read(PlayerMove.BATTLE)[i];
            if (tick.has(battle, TurnState.TYPE)) {
                tick.set(battle, TurnState.SKILL, moves.read(PlayerMove.SKILL)[i]);
                tick.set(battle, TurnState.TARGET, moves.read(PlayerMove.TARGET)[i]);
            }
        }
    }

    private static void declare(Access access) {
        access.reads(Battle.TYPE)
                .writes(Score.TYPE, Monster.LIST, Fighter.LIST, Status.LIST, MoveSlot.LIST, TurnState.TYPE)
                .reads(CompiledBestiary.RESOURCE)
                .uses(RESOLVER)
                .grain(64);
        access.emits(SkillUsed.TYPE).emits(BattleEnded.TYPE).changesPerEntity(Fighter.LIST.reserve());
    }

    private static void play(Rows rows, Tick tick) {
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (rows.read(Score.RESULT)[i] <= Score.Result.FIGHTING.ordinal()) {
                tick.scratch(RESOLVER).play(rows, i, tick);
            }
        }
    }
}
