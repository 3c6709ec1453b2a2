package dev.tactus.ecs.internal.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a snapshot can go on in a world, as far as rate and resources go. */
final class LayoutFit {
    private LayoutFit() {}

    /** What stands in the way, or null. */
    static @Nullable String problem(Layout saved, Layout world) {
        if (saved.ticksPerSecond() != world.ticksPerSecond()) {
            return "it ran at " + saved.ticksPerSecond() + " Hz, and this world runs at " + world.ticksPerSecond()
                    + " Hz";
        }
        for (Layout.Entry asset : saved.assets()) {
            if (!world.assets().contains(asset)) {
                return "it was made with another \"" + asset.name() + "\"; give this world the same one";
            }
        }
        if (!names(saved.states()).equals(names(world.states()))) {
            return "it holds the state of " + names(saved.states()) + ", and this world has " + names(world.states())
                    + "; build the world with the same plugins";
        }
        for (int i = 0; i < saved.states().size(); i++) {
            Layout.Entry state = saved.states().get(i);
            if (state.value() > world.states().get(i).value()) {
                return "its \"" + state.name() + "\" has version " + state.value() + "; use a newer release";
            }
        }
        return null;
    }

    private static List<String> names(List<Layout.Entry> entries) {
        return entries.stream().map(Layout.Entry::name).toList();
    }
}
