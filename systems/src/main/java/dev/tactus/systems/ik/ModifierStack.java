package dev.tactus.systems.ik;

import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;
import java.util.Objects;

/**
 * Adds, removes, reorders and lists one entity's modifiers, and loads its modules, for a host or a system. Nothing but
 * the constructor allocates. Point it at an entity before each use, since rows move.
 *
 * <pre>{@code
 * int id = stack.of(world, giant).add(Stomp.LIST, 400);
 * stack.set(id, Stomp.HEIGHT, 0.6f).fade(id, 0.1f, 0.3f);
 * }</pre>
 */
@SuppressWarnings("NullAway.Init") // It is pointed at an entity before any other use.
public final class ModifierStack {
    /** What is returned for a modifier that there was no room for. No modifier has this id. */
    public static final int NONE = 0;

    private RigRegistry registry;
    private Rows rows;
    private Lists order;
    private int row;

    public ModifierStack() {}

    /** Declares what a system needs to use a stack. The kinds are {@code world.extensions(IkPlugin.KINDS)}. */
    public static Access declare(Access access, List<ModifierKind> kinds) {
        for (ModifierKind kind : kinds) {
            access.writes(kind.type());
        }
        return access.writes(Modifier.LIST, PoseState.TYPE, LoadedModule.LIST, AnimationLayer.LIST)
                .reads(RigRegistry.RESOURCE);
    }

    /** For a host or a serial system. */
    public ModifierStack of(WorldView world, long entity) {
        Rows found = world.find(entity);
        return of(world, found, found.from());
    }

    /** For a row system. */
    public ModifierStack of(WorldView world, Rows own, int index) {
        registry = world.read(RigRegistry.RESOURCE);
        rows = own;
        row = index;
        order = own.write(Modifier.LIST);
        if (!own.read(PoseState.OPENED)[row]) {
            open();
        }
        return this;
    }

    /** How many there are, those that are fading out included. */
    public int size() {
        return order.size(row);
    }

    /** In running order. */
    public int idAt(int index) {
        return order.read(Modifier.ID)[order.start(row) + Objects.checkIndex(index, size())];
    }

    public ListComponent<?> kindOf(int id) {
        return registry.types[registry.kindOf(order.read(Modifier.KIND)[at(id)])];
    }

    /** One of its kind's fields, or of those of {@link Modifier}. */
    public float get(int id, FloatField field) {
        return listsOf(id, field).read(field)[indexOf(id, field)];
    }

    /** Adds one with its kind's defaults, after all of that priority or higher. Returns its id, or {@link #NONE}. */
    public int add(ListComponent<?> kind, float priority) {
        return insert(kind, priority, placeFor(priority, Integer.MAX_VALUE));
    }

    /** Adds one between another and the next, with a priority half way between theirs. */
    public int addAfter(int id, ListComponent<?> kind) {
        int at = at(id);
        float[] priorities = order.read(Modifier.PRIORITY);
        int index = at - order.start(row) + 1;
        return insert(kind, index == size() ? priorities[at] - 1 : priorities[at] / 2 + priorities[at + 1] / 2, index);
    }

    /** Sets one of its kind's fields, or {@link Modifier#WEIGHT}, or with {@link Modifier#PRIORITY} moves it. */
    public ModifierStack set(int id, FloatField field, float value) {
        if (field.equals(Modifier.PRIORITY)) {
            return reprioritise(id, value);
        }
        listsOf(id, field).write(field)[indexOf(id, field)] = value;
        return this;
    }

    public ModifierStack set(int id, IntField field, int value) {
        listsOf(id, field).write(field)[indexOf(id, field)] = value;
        return this;
    }

    public ModifierStack set(int id, LongField field, long value) {
        listsOf(id, field).write(field)[indexOf(id, field)] = value;
        return this;
    }

    public ModifierStack set(int id, BooleanField field, boolean value) {
        listsOf(id, field).write(field)[indexOf(id, field)] = value;
        return this;
    }

    /** How many seconds it takes to come, and to go when it is removed. */
    public ModifierStack fade(int id, float in, float out) {
        return set(id, Modifier.FADE_IN, in).set(id, Modifier.FADE_OUT, out);
    }

    /** It goes when it has faded out. Returns false if it is gone already. */
    public boolean remove(int id) {
        int at = find(id);
        if (at >= 0) {
            dismiss(at - order.start(row));
        }
        return at >= 0;
    }

    public boolean isLoaded(int module) {
        return indexOfModule(module) >= 0;
    }

    /**
     * Loads the module whose name has this id, unless it is loaded. Modifiers and layers that are fading out make room for it.
     * Returns false, and adds nothing, if it is unknown or does not fit.
     */
    public boolean load(int module) {
        if (isLoaded(module)) {
            return true;
        }
        Lists loaded = rows.write(LoadedModule.LIST);
        if (loaded.size(row) >= LoadedModule.LIST.reserve() || !wear(module)) {
            return false;
        }
        loaded.write(LoadedModule.NAME)[loaded.add(row)] = module;
        return true;
    }

    /** Removes exactly what the module added. */
    public void unload(int module) {
        if (!isLoaded(module)) {
            return;
        }
        rows.write(LoadedModule.LIST).remove(row, indexOfModule(module));
        for (int index = size() - 1; index >= 0; index--) {
            if (order.read(Modifier.MODULE)[order.start(row) + index] == module) {
                dismiss(index);
            }
        }
        Lists layers = rows.write(AnimationLayer.LIST);
        for (int at = layers.start(row), end = at + layers.size(row); at < end; at++) {
            if (layers.read(AnimationLayer.MODULE)[at] == module) {
                layers.write(AnimationLayer.LEAVING)[at] = true;
            }
        }
    }

    /** Takes out the modifier at an index at once. */
    void drop(int index) {
        int[] kinds = order.read(Modifier.KIND);
        int[] items = order.write(Modifier.ITEM);
        int kind = kinds[order.start(row) + index];
        int item = items[order.start(row) + index];
        Lists own = rows.write(registry.types[registry.kindOf(kind)]);
        if (item < own.size(row)) {
            own.remove(row, item);
        }
        order.remove(row, index);
        for (int at = order.start(row), end = at + size(); at < end; at++) {
            if (kinds[at] == kind && items[at] > item) {
                items[at]--;
            }
        }
    }

    /** Takes in the items and modules that the entity was spawned with. */
    private void open() {
        rows.write(PoseState.OPENED)[row] = true;
        for (int kind = 0; kind < registry.kinds.length; kind++) {
            float priority = registry.kinds[kind].priority();
            for (int item = 0;
                    item < rows.read(registry.types[kind]).size(row) && size() < Modifier.LIST.reserve();
                    item++) {
                enter(kind, item, priority, placeFor(priority, Integer.MAX_VALUE));
            }
        }
        Lists loaded = rows.write(LoadedModule.LIST);
        for (int item = 0; item < loaded.size(row); ) {
            int module = loaded.read(LoadedModule.NAME)[loaded.start(row) + item];
            if (indexOfModule(module) == item && wear(module)) {
                item++;
            } else {
                if (indexOfModule(module) == item) {
                    rows.write(PoseState.UNFIT)[row] = module;
                }
                loaded.remove(row, item);
            }
        }
    }

    private boolean wear(int module) {
        CompiledModule compiled = registry.compiled(module);
        if (compiled == null || !compiled.fits(registry, rows, row)) {
            return false;
        }
        for (int i = 0; i < compiled.layers().size(); i++) {
            addLayer(compiled.layers().get(i), module);
        }
        for (int i = 0; i < compiled.parts().size(); i++) {
            FlattenedItem item = compiled.modifiers().get(i);
            PoseModule.Part part = compiled.parts().get(i);
            float strength = makeRoom(item.type, module);
            int id = add(
                    item.type,
                    Float.isNaN(part.priority())
                            ? registry.kinds[registry.indexOf(item.type)].priority()
                            : part.priority());
            item.write(rows.write(item.type), indexOf(id, item.type.fields().get(0)));
            set(id, Modifier.WEIGHT, part.weight())
                    .set(id, Modifier.STRENGTH, strength)
                    .fade(id, part.fadeIn(), part.fadeOut())
                    .set(id, Modifier.MODULE, module);
        }
        return true;
    }

    /** It takes over from one of its module that is fading out. */
    private void addLayer(FlattenedItem layer, int module) {
        Lists layers = rows.write(AnimationLayer.LIST);
        int former = CompiledModule.leaving(layers, row, AnimationLayer.LEAVING, AnimationLayer.MODULE, module);
        float strength = former < 0 ? 0 : layers.read(AnimationLayer.STRENGTH)[layers.start(row) + former];
        if (former >= 0) {
            layers.remove(row, former);
        }
        if (layers.size(row) >= AnimationLayer.LIST.reserve()) {
            layers.remove(row, CompiledModule.leaving(layers, row, AnimationLayer.LEAVING, null, 0));
        }
        int at = layers.add(row);
        layer.write(layers, at);
        layers.write(AnimationLayer.MODULE)[at] = module;
        layers.write(AnimationLayer.STRENGTH)[at] = strength;
    }

    /** Drops what is fading out, as far as needed. Returns the strength of the module's own former modifier of the kind, which always goes. */
    private float makeRoom(ListComponent<?> type, int module) {
        int kind = registry.kindNames[registry.indexOf(type)];
        for (int at = order.start(row), end = at + size(); at < end; at++) {
            if (order.read(Modifier.LEAVING)[at]
                    && order.read(Modifier.KIND)[at] == kind
                    && order.read(Modifier.MODULE)[at] == module) {
                float strength = order.read(Modifier.STRENGTH)[at];
                drop(at - order.start(row));
                return strength;
            }
        }
        if (rows.read(type).size(row) >= type.reserve()) {
            drop(CompiledModule.leaving(order, row, Modifier.LEAVING, Modifier.KIND, kind));
        }
        if (size() >= Modifier.LIST.reserve()) {
            drop(CompiledModule.leaving(order, row, Modifier.LEAVING, null, 0));
        }
        return 0;
    }

    private int insert(ListComponent<?> type, float priority, int index) {
        int kind = registry.indexOf(type);
        Lists items = rows.write(type);
        if (size() >= Modifier.LIST.reserve() || items.size(row) >= type.reserve()) {
            return NONE;
        }
        items.add(row);
        return enter(kind, items.size(row) - 1, priority, index);
    }

    private int enter(int kind, int item, float priority, int index) {
        int at = order.add(row);
        int id = ++rows.write(PoseState.LAST_ID)[row];
        order.write(Modifier.ID)[at] = id;
        order.write(Modifier.KIND)[at] = registry.kindNames[kind];
        order.write(Modifier.ITEM)[at] = item;
        order.write(Modifier.PRIORITY)[at] = priority;
        order.move(row, size() - 1, index);
        return id;
    }

    private ModifierStack reprioritise(int id, float priority) {
        int place = placeFor(priority, id);
        order.write(Modifier.PRIORITY)[at(id)] = priority;
        order.move(row, at(id) - order.start(row), place);
        return this;
    }

    /** How many others run before one of this priority and id. */
    private int placeFor(float priority, int id) {
        if (Float.isNaN(priority)) {
            throw new IllegalArgumentException("a modifier's priority cannot be NaN");
        }
        float[] priorities = order.read(Modifier.PRIORITY);
        int[] ids = order.read(Modifier.ID);
        int before = 0;
        for (int at = order.start(row), end = at + size(); at < end; at++) {
            if (ids[at] != id && (priorities[at] > priority || (priorities[at] == priority && ids[at] < id))) {
                before++;
            }
        }
        return before;
    }

    private void dismiss(int index) {
        if (order.read(Modifier.FADE_OUT)[order.start(row) + index] > 0) {
            order.write(Modifier.LEAVING)[order.start(row) + index] = true;
        } else {
            drop(index);
        }
    }

    private int indexOfModule(int module) {
        Lists loaded = rows.read(LoadedModule.LIST);
        for (int item = 0; item < loaded.size(row); item++) {
            if (loaded.read(LoadedModule.NAME)[loaded.start(row) + item] == module) {
                return item;
            }
        }
        return -1;
    }

    private Lists listsOf(int id, Field<?> field) {
        return field.owner().equals(Modifier.LIST) ? order : rows.write(kindOf(id));
    }

    private int indexOf(int id, Field<?> field) {
        return field.owner().equals(Modifier.LIST)
                ? at(id)
                : rows.read(kindOf(id)).start(row) + order.read(Modifier.ITEM)[at(id)];
    }

    private int at(int id) {
        int at = find(id);
        if (at >= 0) {
            return at;
        }
        throw new IllegalArgumentException(
                "This entity has no modifier " + id + "; it has been removed, or there was no room for it.");
    }

    private int find(int id) {
        int[] ids = order.read(Modifier.ID);
        for (int at = order.start(row), end = at + size(); at < end; at++) {
            if (ids[at] == id) {
                return at;
            }
        }
        return -1;
    }
}
