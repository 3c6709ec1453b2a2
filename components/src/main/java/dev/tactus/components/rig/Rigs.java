package dev.tactus.components.rig;

import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The rigs and modules that a world's entities can name. */
public record Rigs(Map<String, Rig> rigs, Map<String, PoseModule> modules) implements Asset {
    /** The ik plugin needs it. */
    public static final Resource<Rigs> RESOURCE = Resource.asset("tactus.rigs", Rigs.class);

    public Rigs {
        rigs = Collections.unmodifiableMap(new TreeMap<>(rigs));
        modules = Collections.unmodifiableMap(new TreeMap<>(modules));
    }

    /** A module counts by its name alone: what it added to an entity is in a snapshot itself. */
    @Override
    public void fingerprint(StateWriter out) {
        out.writeInt(List.of(List.copyOf(rigs.keySet()), List.copyOf(modules.keySet()))
                .hashCode());
        rigs.values().forEach(rig -> rig.fingerprint(out));
    }
}
