package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Argument;
import dev.tactus.ecs.control.Control;
import java.util.List;

/** Writes the controls that an entity, or the world, shows at present, with their values. */
final class PanelWriter {
    private final World world;
    private final List<Control> controls;
    private final InternTable interned;
    private final boolean[] broken;
    private final double[] values;

    PanelWriter(World world, List<Control> controls, InternTable interned) {
        this.world = world;
        this.controls = controls;
        this.interned = interned;
        broken = new boolean[controls.size()];
        values = new double
                [controls.stream()
                        .mapToInt(control -> control.arguments().size())
                        .max()
                        .orElse(0)];
    }

    void write(long entity, FrameTape tape) {
        for (int number = 0; number < controls.size(); number++) {
            try {
                if (!broken[number] && controls.get(number).isVisible(world, entity)) write(number, entity, tape);
            } catch (RuntimeException thrown) {
                broken[number] = true;
                interned.fault("Control \"" + controls.get(number) + "\"", thrown);
            }
        }
    }

    private void write(int number, long entity, FrameTape tape) {
        List<Argument> arguments = controls.get(number).arguments();
        // A reader may throw, so no record is begun until all have answered.
        for (int i = 0; i < arguments.size(); i++) values[i] = arguments.get(i).read(world, entity);
        tape.record(Opcode.CONTROL).whole(number).wide(entity);
        for (int i = 0; i < arguments.size(); i++) tape.number(values[i]);
    }
}
