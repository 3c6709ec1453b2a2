package dev.tactus.systems.rules.runtime;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Access;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one rule uses, as its binding finds it. Its access and its frame follow from this. */
public final class Usage {
    /** The column that is 1 for an entity that is still there. */
    public static final int ALIVE = 0;

    /** What each column of the frame holds: a field, whether the entity has a component, or its prefab. */
    public final List<Object> columns = new ArrayList<>(List.of("alive"));

    public final Set<Field<?>> written = new LinkedHashSet<>();

    /** What an entity needs for the rule to run on it. */
    public final Set<ComponentType<?>> required = new LinkedHashSet<>();

    /** The components that the rule asks its entity for by name. It then deals with their lack itself. */
    public final Set<ComponentType<?>> tested = new HashSet<>();

    /** What the code names by a number: prefabs, types and fields. */
    final List<Object> constants = new ArrayList<>();

    public final List<Consumer<Access>> declarations = new ArrayList<>();
    public final Set<Prefab> spawned = new LinkedHashSet<>();
    public final Set<Symbol> symbols = new LinkedHashSet<>();

    /** Whether it reads or changes other entities, and whether it changes what all share. Either way, entities cannot take their turns at once. */
    public boolean seesOthers;

    public boolean isSerial;
    public boolean goes;

    public boolean draws;
    public boolean despawns;

    /** Whether it follows references, which then have to become slots. */
    public boolean follows;

    /** Whether it asks for the way to a neighbour. */
    public boolean readsOffsets;

    /** What all of its functions over neighbours ask of those, once it has such a function. */
    private @Nullable Set<ComponentType<?>> ofNeighbours;

    public int column(Object content) {
        if (content instanceof Field<?> field) column(field.owner());
        return indexIn(columns, content);
    }

    public int constant(Object named) {
        return indexIn(constants, named);
    }

    /** The id of a name, which the world will know. */
    public int symbol(String name) {
        symbols.add(Symbol.of(name));
        return Symbol.of(name).id();
    }

    /** For a rule that needs to know where entities are. */
    public void locate() {
        column(Position.X);
        column(Position.Z);
    }

    /** What else it has named so far, it must do without, as when only one side of an "or" needs it. */
    public void requireOnly(Set<ComponentType<?>> types) {
        required.stream().filter(type -> !types.contains(type)).forEach(tested::add);
        required.retainAll(types);
    }

    /** Notes a function over the neighbours that have these. */
    public void surveys(Set<ComponentType<?>> required) {
        if (ofNeighbours == null) ofNeighbours = new LinkedHashSet<>(required);
        ofNeighbours.retainAll(required);
    }

    /** Whether only entities with all of these are found as neighbours. It is known once the whole rule is bound. */
    public boolean neighboursHave(Set<ComponentType<?>> types) {
        return ofNeighbours != null && ofNeighbours.containsAll(types);
    }

    boolean hasNeighbours() {
        return ofNeighbours != null;
    }

    int[] columnsOfNeighbours() {
        return ofNeighbours == null || ofNeighbours.isEmpty()
                ? new int[] {ALIVE}
                : ofNeighbours.stream().mapToInt(columns::indexOf).toArray();
    }

    public void reads(Field<?> field) {
        follows |= field.kind() == FieldKind.ENTITY;
        if (follows) column(Sheet.REACHABLE);
        seesOthers |= follows;
    }

    List<ComponentType<?>> components() {
        return columns.stream()
                .filter(ComponentType.class::isInstance)
                .<ComponentType<?>>map(type -> (ComponentType<?>) type)
                .toList();
    }

    private static int indexIn(List<Object> all, Object one) {
        if (!all.contains(one)) all.add(one);
        return all.indexOf(one);
    }
}
