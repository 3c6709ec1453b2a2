package dev.tactus.components.smart;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateWriter;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectSortedMap;
import java.util.List;

/** A world's {@link Deed}s, by the ids of their names. */
public final class Deeds implements Asset {
    /** The smartObjects plugin provides it. */
    public static final Resource<Deeds> RESOURCE = Resource.asset("tactus.deeds", Deeds.class);

    /** The orders by which a companion gets about. They can be no agent's action. */
    public static final Symbol WALK = Symbol.of("walk");

    public static final Symbol JUMP = Symbol.of("jump");
    public static final Symbol DROP = Symbol.of("drop");

    private static final Deed PLAIN = new Deed(Symbol.NONE, 0, false);

    private final Int2ObjectSortedMap<Deed> byName = new Int2ObjectAVLTreeMap<>();

    /** A later one replaces an earlier of its name. */
    public Deeds(List<Deed> deeds) {
        deeds.forEach(deed -> byName.put(deed.name().id(), deed));
    }

    /** Whether the symbol of this id is a walk, a jump or a drop. */
    public static boolean isMove(int name) {
        return name == WALK.id() || name == JUMP.id() || name == DROP.id();
    }

    /** An unknown one takes no time and is not synchronous. */
    public Deed get(int name) {
        return byName.getOrDefault(name, PLAIN);
    }

    @Override
    public void fingerprint(StateWriter out) {
        byName.values().forEach(deed -> {
            out.writeInt(deed.name().id());
            out.writeFloat(deed.seconds());
            out.writeBoolean(deed.synchronous());
        });
    }

    /** The actions that have been declared. */
    public List<Symbol> names() {
        return byName.values().stream().map(Deed::name).toList();
    }
}
