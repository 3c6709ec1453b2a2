package dev.tactus.ecs;

import dev.dominion.ecs.api.Dominion;
import java.util.Comparator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * The service behind {@code Dominion.factory("dev.tactus")}. Each Dominion has a 30 Hz world of its own, with the
 * plugins on the class path that {@linkplain Plugin#installsByDefault() install by default}.
 */
public final class DominionFactory implements Dominion.Factory {
    public DominionFactory() {}

    @Override
    public WorldDominion create() {
        return create(null);
    }

    @Override
    public WorldDominion create(@Nullable String name) {
        WorldBuilder builder = World.builder();
        ServiceLoader.load(Plugin.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(Plugin::installsByDefault)
                .sorted(Comparator.comparing(Plugin::name))
                .forEach(builder::plugin);
        LiveWorld world = (LiveWorld) builder.build();
        WorldDominion dominion =
                world.openDominion(name == null || name.isEmpty() ? DominionView.DEFAULT_NAME : name, true);
        world.release();
        return dominion;
    }
}
