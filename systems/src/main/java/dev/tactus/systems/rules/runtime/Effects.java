package dev.tactus.systems.rules.runtime;

import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.Factor;
import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.intent.Intent;
import dev.tactus.components.intent.Intents;
import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.jspecify.annotations.Nullable;

/** What a rule's code does to the world beside setting fields. */
@SuppressWarnings({"NullAway.Init", "UnusedMethod"}) // begin(...) sets the tick, and compiled rules call the methods.
public final class Effects {
    public static final Behaviour STEERED = Behaviour.of("rules", Walker.TYPE, 60);

    private static final Reason DESPAWNS = Reason.of("tactus.rule-despawns", "is despawned by the rule {}");
    private static final Reason SPAWNS = Reason.of("tactus.rule-spawns", "spawns a {} by the rule {}");
    private static final Reason MOVES = Reason.of("tactus.rule-moves", "is moved to the cell at {}, {} by the rule {}");
    private static final Reason ENTERS =
            Reason.of("tactus.machine-enters", "enters the state {} of {}").starting("State");

    /** How many entities there will be, as far as this rule knows. */
    int population;

    private final CompiledRule rule;
    private final Turn turn;
    private final Object[] constants;
    private final int name;
    private Tick tick;
    private boolean explains;
    private int emitted;
    private long subject;
    private Commands.Values values;

    /** The component of the new entity that {@link #values} sets. */
    private @Nullable RecordType<?> edited;

    Effects(CompiledRule rule, Turn turn, Object[] constants) {
        this.rule = rule;
        this.turn = turn;
        this.constants = constants;
        name = Symbol.of(rule.name()).id();
    }

    void begin(Tick now) {
        tick = now;
        explains = now.explains();
        emitted = 0;
    }

    void despawn(int slot) {
        if (turn.columns[Usage.ALIVE][slot] == 0) return;
        long entity = turn.sheet.entities[slot];
        turn.hide(slot);
        tick.write(PendingDespawns.RESOURCE).add(entity, tick);
        tick.commands().despawn(entity);
        if (explains) tick.explain(entity, DESPAWNS).symbol(name);
    }

    /** The new entity is then the subject of {@link #edit}. */
    void spawn(int parent, int prefab) {
        requireRoom(++population, "entities");
        subject = tick.commands().spawn((Prefab) constants[prefab], turn.sheet.entities[parent]);
        edited = null;
        if (explains && parent != 0) {
            tick.explain(turn.sheet.entities[parent], SPAWNS)
                    .symbol(((Prefab) constants[prefab]).name().id())
                    .symbol(name);
        }
    }

    void edit(int field, double value) {
        RecordType<?> owner = ((Field<?>) constants[field]).owner();
        if (!owner.equals(edited)) values = tick.commands().edit(subject, (Component<?>) owner);
        edited = owner;
        Space space = rule.space();
        fill(
                field,
                constants[field].equals(Position.X)
                        ? turn.wrap(value, space.width())
                        : constants[field].equals(Position.Z) ? turn.wrap(value, space.depth()) : value);
    }

    void emit(int type) {
        requireRoom(++emitted, "events from this rule in one tick");
        values = tick.commands().emit((EventType<?>) constants[type]);
    }

    void add(int slot, int type) {
        values = tick.commands().add(turn.sheet.entities[slot], (ComponentType<?>) constants[type]);
    }

    /** A field of what was last emitted or added. */
    void fill(int field, double value) {
        FieldValues.set(values, (Field<?>) constants[field], value, turn.sheet.entities);
    }

    void remove(int slot, int type) {
        tick.commands().remove(turn.sheet.entities[slot], (ComponentType<?>) constants[type]);
    }

    void turn(int slot, int type, int on) {
        tick.commands().switchTo(turn.sheet.entities[slot], (ComponentType<?>) constants[type], on != 0);
    }

    /** Tells of a field that is about to be set. */
    void tell(int slot, int column, int assignment, double value) {
        if (explains && turn.columns[column][slot] != value) {
            ((Assignment) constants[assignment])
                    .tell(tick, turn.sheet.entities[slot], value, turn.sheet.entities, name);
        }
    }

    void tellCell(int slot, int column, int row) {
        if (explains) {
            tick.explain(turn.sheet.entities[slot], MOVES)
                    .number(column)
                    .number(row)
                    .symbol(name);
        }
    }

    /** Tells of a machine's new state. The intent of its last ends. */
    void enter(int slot, int state) {
        tick.explain(turn.sheet.entities[slot], ENTERS).symbol(state).symbol(name);
        if (rule.usage().goes) follow(slot, 0, 0);
    }

    /** A factor that is negative or has no value is 0. */
    void weigh(int slot, int choice, double times) {
        Rows rows = tick.find(turn.sheet.entities[slot]);
        if (rows == null) return;
        Lists factors = rows.write(Factor.LIST);
        int found = Factor.find(factors, rows.from(), choice);
        int at = found < 0 ? factors.add(rows.from()) : found;
        factors.write(Factor.CHOICE)[at] = choice;
        factors.write(Factor.TIMES)[at] = (float) Arithmetic.clamp(times, 0, Decisions.MAX_WEIGHT);
    }

    /** To an entity, or for nobody to nowhere. */
    void follow(int slot, int target, double reach) {
        Rows rows = rowsOf(slot);
        if (rows == null) return;
        Intents intents = Intents.of(tick, rows, STEERED);
        if (target == 0) intents.withdraw(rows.from());
        else intents.follow(rows.from(), turn.sheet.entities[target], (float) reach);
    }

    void go(int slot, double x, double z, double reach) {
        Rows rows = rowsOf(slot);
        if (rows != null) {
            Intents.of(tick, rows, STEERED)
                    .goTo(rows.from(), (float) x, Ground.LOWEST, (float) z, (float) reach, false);
        }
    }

    void hold(int slot) {
        Rows rows = rowsOf(slot);
        if (rows != null) Intents.of(tick, rows, STEERED).hold(rows.from());
    }

    private @Nullable Rows rowsOf(int slot) {
        long entity = turn.sheet.entities[slot];
        return tick.has(entity, Intent.LIST) && tick.has(entity, Route.TYPE) ? tick.find(entity) : null;
    }

    /** The mistake is in the file, so Java's stack would only distract. */
    private void requireRoom(int count, String what) {
        if (count <= rule.maxEntities()) return;
        RuntimeException limit = new IllegalStateException("there would be more than " + rule.maxEntities() + " " + what
                + "; make fewer, or raise plugins.rules.maxEntities");
        limit.setStackTrace(new StackTraceElement[0]);
        throw limit;
    }
}
