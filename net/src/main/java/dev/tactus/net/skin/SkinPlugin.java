package dev.tactus.net.skin;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.server.ReplicationPlugin;
import java.util.List;

/** Replicates each {@link Skin}, and lets a player change its own to one of its {@link SkinChoice}s. */
public final class SkinPlugin implements Plugin {
    private static final Reason REFUSED = Reason.of("tactus.skin-refused", "may not wear {}");

    public SkinPlugin() {}

    @Override
    public String name() {
        return "skins";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Skin.TYPE, SkinChoice.LIST, WearSkin.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new ReplicationPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(SkinChoice.LIST, Skin.TYPE)
                .extend(ReplicationPlugin.COMPONENTS, new Replicated(Skin.TYPE, 0))
                .extend(ReplicationPlugin.INPUTS, new PlayerInput(WearSkin.TYPE))
                .system(
                        "skins",
                        Phase.INPUT,
                        access -> access.reads(WearSkin.TYPE)
                                .looksUp(SkinChoice.LIST)
                                .writes(Skin.TYPE),
                        SkinPlugin::dress);
    }

    private static void dress(Tick tick) {
        Events requests = tick.events(WearSkin.TYPE);
        for (int i = 0; i < requests.size(); i++) {
            long entity = requests.read(WearSkin.ENTITY)[i];
            int name = requests.read(WearSkin.NAME)[i];
            if (mayWear(entity, name, tick)) {
                tick.set(entity, Skin.NAME, name);
            } else {
                tick.explain(entity, REFUSED).symbol(name);
            }
        }
    }

    private static boolean mayWear(long entity, int name, Tick tick) {
        if (!tick.has(entity, SkinChoice.LIST)) {
            return false;
        }
        Rows rows = tick.find(entity);
        Lists choices = rows.read(SkinChoice.LIST);
        for (int at = choices.start(rows.from()), end = at + choices.size(rows.from()); at < end; at++) {
            if (choices.read(SkinChoice.NAME)[at] == name) {
                return true;
            }
        }
        return false;
    }
}
