package dev.tactus.systems.rules.runtime;

import dev.tactus.components.level.ZoneCover;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.joml.Vector2d;

/** What a rule's code works on and calls. Each thread has its own for each rule. */
@SuppressWarnings({"NullAway.Init", "UnusedMethod"
}) // begin(...) sets the tick's fields, and compiled rules call the methods.
public final class Turn {
    /** How many entities a pick among all tries at random, before it looks at each. */
    public static final int TRIES = 32;

    private static final int[] STEP_X = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] STEP_Z = {-1, -1, -1, 0, 0, 1, 1, 1};

    final Sheet sheet;
    final ProximityQuery vicinity;
    final Effects effects;

    /** Those of the sheet and of the model, for the code. */
    final double[][] columns;

    double[][] globals;

    /** The event that is being handled, if any. */
    Events events;

    int event;

    private final Space space;
    private final Object[] constants;
    private final RandomStream stream;
    private final boolean drawsByEntity;
    private final boolean follows;

    /** In this turn. */
    private final IntArrayList despawned = new IntArrayList();

    private final int subjectsPerEvent;
    private Tick tick;
    private int drawer;
    private long bits;
    private boolean hasDrawn;
    private int[] noted = {};
    private int notes;

    /** How many entities each cell has, once a rule has asked for an empty one. */
    private int[] tenants = {};

    private int emptyCells = -1;

    Turn(CompiledRule rule, int reserve) {
        Usage usage = rule.usage();
        space = rule.space();
        stream = RandomStream.named("tactus." + rule.system());
        constants = usage.constants.toArray();
        follows = usage.follows;
        drawsByEntity = rule.subjects() == CompiledRule.Subjects.ENTITIES;
        subjectsPerEvent = rule.subjects() == CompiledRule.Subjects.CELLS ? space.cells() : 1;
        sheet = new Sheet(usage, reserve);
        columns = sheet.columns;
        vicinity = new ProximityQuery(space, sheet, usage);
        effects = new Effects(rule, this, constants);
        if (!usage.seesOthers) return;
        if (usage.hasNeighbours()) vicinity.reserve();
        noted = new int[reserve + 1];
        tenants = new int[space.cells()];
    }

    void begin(Tick now) {
        tick = now;
        globals = now.read(Globals.RESOURCE).values;
        sheet.clear();
        vicinity.forget();
        effects.begin(now);
        emptyCells = -1;
    }

    /** Starts the draws of a subject. */
    void drawFor(int subject) {
        drawer = subject;
        hasDrawn = false;
    }

    double random() {
        if (!hasDrawn) {
            startDraws(
                    drawsByEntity ? sheet.entities[drawer] : Entities.NONE,
                    drawsByEntity ? event : event * subjectsPerEvent + drawer);
        }
        bits += 0x9E3779B97F4A7C15L;
        return (HashCommon.murmurHash3(bits) >>> 11) * 0x1p-53;
    }

    void shuffle(int[] subjects, int count) {
        startDraws(Entities.NONE, -1 - event);
        for (int i = 1; i < count; i++) IntArrays.swap(subjects, i, (int) (random() * (i + 1)));
    }

    private void startDraws(long entity, int key) {
        bits = tick.randomLong(stream, entity, key);
        hasDrawn = true;
    }

    double tickNumber() {
        return (double) tick.number();
    }

    double tickSeconds() {
        return 1.0 / Math.round(1 / tick.seconds());
    }

    /** Whether so many ticks take at least so long. */
    double lasts(double ticks, double seconds) {
        return ticks >= tick.ticksIn((float) seconds) ? 1 : 0;
    }

    double eventValue(int field) {
        Field<?> read = (Field<?>) constants[field];
        double value = FieldValues.at(events.read(read), read.kind(), event, tick);
        return read.kind() == FieldKind.ENTITY ? sheet.follow(sheet.slotOf((int) value)) : value;
    }

    double distance(int slot, double x, double z) {
        return Vector2d.length(space.across(x - sheet.x()[slot]), space.down(z - sheet.z()[slot]));
    }

    double inside(int slot, int zone, int columnY) {
        return ZoneCover.covers(
                        tick, (Symbol) constants[zone], (float) sheet.x()[slot], (float) columns[columnY][slot], (float)
                                sheet.z()[slot])
                ? 1
                : 0;
    }

    double countedAs(double prefab, int kin, double named) {
        return ((IntSet) constants[kin]).contains((int) prefab) ? named : prefab;
    }

    int cellOf(int slot) {
        return clamp(sheet.z()[slot], space.depth()) * space.width() + clamp(sheet.x()[slot], space.width());
    }

    /** A place without a value leaves the entity where it is. */
    void moveTo(int slot, double x, double z) {
        if (!Double.isFinite(x + z)) return;
        if (emptyCells >= 0) count(slot, -1);
        sheet.x()[slot] = wrap(x, space.width());
        sheet.z()[slot] = wrap(z, space.depth());
        if (emptyCells >= 0) count(slot, 1);
        vicinity.update(slot);
    }

    /** To its middle. A number that is no cell's leaves the entity where it is. */
    void moveToCell(int slot, double cell) {
        if (!(cell >= 0 && cell < space.cells())) return;
        int row = (int) cell / space.width();
        int column = (int) cell - row * space.width();
        effects.tellCell(slot, column, row);
        moveTo(slot, column + 0.5, row + 0.5);
    }

    /** One of the eight round a cell, or of those that are there. */
    double nextCell(int cell) {
        int column = cell % space.width();
        int row = cell / space.width();
        while (space.cells() > 1) {
            int way = (int) (random() * STEP_X.length);
            int x = space.torus() ? Math.floorMod(column + STEP_X[way], space.width()) : column + STEP_X[way];
            int z = space.torus() ? Math.floorMod(row + STEP_Z[way], space.depth()) : row + STEP_Z[way];
            if (x >= 0 && x < space.width() && z >= 0 && z < space.depth()) return z * space.width() + x;
        }
        return cell;
    }

    /** Beyond the edges it is 0. */
    double beside(double[] layer, int cell, double across, double down) {
        int x = cell % space.width() + (int) across;
        int z = cell / space.width() + (int) down;
        if (space.torus()) {
            return layer[Math.floorMod(z, space.depth()) * space.width() + Math.floorMod(x, space.width())];
        }
        return x >= 0 && x < space.width() && z >= 0 && z < space.depth() ? layer[z * space.width() + x] : 0;
    }

    double middleX(int cell) {
        return cell % space.width() + 0.5;
    }

    double middleZ(int cell) {
        return Math.floorDiv(cell, space.width()) + 0.5;
    }

    /** It has no value if all are taken. */
    double emptyCell() {
        if (emptyCells < 0) {
            Arrays.fill(tenants, 0);
            emptyCells = tenants.length;
            for (int slot = 1; slot < sheet.size; slot++) count(slot, 1);
        }
        while (emptyCells > 0) {
            int cell = (int) (random() * tenants.length);
            if (tenants[cell] == 0) return cell;
        }
        return Double.NaN;
    }

    void hide(int slot) {
        if (emptyCells >= 0) count(slot, -1);
        sheet.hide(slot);
        vicinity.update(slot);
        if (follows) despawned.add(slot);
    }

    void endTurn() {
        while (!despawned.isEmpty()) sheet.forget(despawned.popInt());
    }

    double follow(double slot) {
        return sheet.follow(slot);
    }

    /** The entity that a pick among all tries next. */
    int sample(int number) {
        return number < TRIES ? (int) (random() * sheet.size) : number - TRIES;
    }

    void note(int slot) {
        noted = IntArrays.grow(noted, notes + 1);
        noted[notes++] = slot;
    }

    /** One of those that were noted, or nobody. */
    double pick() {
        int among = notes;
        notes = 0;
        return among == 0 ? 0 : noted[among == 1 ? 0 : (int) (random() * among)];
    }

    private void count(int slot, int change) {
        if (columns[Usage.ALIVE][slot] == 0 || Double.isNaN(sheet.x()[slot])) return;
        int cell = cellOf(slot);
        emptyCells -= tenants[cell] == 0 ? 1 : 0;
        tenants[cell] += change;
        emptyCells += tenants[cell] == 0 ? 1 : 0;
    }

    /** As the position will hold it. */
    float wrap(double metres, int length) {
        if (!space.torus() || (metres >= 0 && (float) metres < length)) return (float) metres;
        float wrapped = (float) (metres - length * Math.floor(metres / length));
        return wrapped == length ? 0 : wrapped;
    }

    private static int clamp(double metres, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) metres));
    }
}
