package dev.tactus.systems.ik;

import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Gesture;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.components.rig.Stance;
import dev.tactus.components.rig.SwitchModule;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Skeletons and modifier stacks in the viewer, and modules in the console. */
final class IkDisplay {
    private static final Pen BONE = new Pen("Bone", Pen.Colour.BLACK, Pen.Style.BOLD);
    private static final Pen PLANTED = new Pen("Planted foot", Pen.Colour.GREEN, Pen.Style.SOLID);

    private final SolvedBody body = new SolvedBody();
    private final Vector3f point = new Vector3f();

    /** The kinds' names without their namespace, in the registry's order. */
    private final List<String> kinds;

    private IkDisplay(RigRegistry registry) {
        kinds = Stream.of(registry.types)
                .map(type -> type.name().substring(type.name().lastIndexOf('.') + 1))
                .toList();
    }

    static List<Overlay> overlays(World world) {
        IkDisplay display = new IkDisplay(world.read(RigRegistry.RESOURCE));
        return List.of(
                Overlay.of(
                                "Skeletons",
                                Query.with(Rigged.TYPE, Position.TYPE, Stance.TYPE, Joint.LIST, LimbState.LIST),
                                display::drawSkeleton)
                        .limitedTo(200),
                Overlay.of("IK modifiers", Modifier.LIST, display::listModifiers)
                        .asTable("In running order", "Priority", "Module", "Strength")
                        .limitedTo(200));
    }

    static List<Control> controls(World world) {
        return world.read(Rigs.RESOURCE).modules().keySet().stream()
                .map(Symbol::of)
                .map(module -> Control.of(module.name(), SwitchModule.TYPE)
                        .in("Body", "Modules")
                        .on(Rigged.TYPE, LoadedModule.LIST)
                        .visibleWhen((view, entity) -> !isGesture(view.find(entity), module))
                        .with(SwitchModule.MODULE, module)
                        .ask(SwitchModule.ON)
                        .showing((view, entity) -> isLoaded(view.find(entity), module) ? 1 : 0))
                .toList();
    }

    /** A gesture has its module loaded during its action and at no other time, so that one cannot be switched. */
    private static boolean isGesture(Rows entity, Symbol module) {
        return entity.has(Gesture.LIST) && holds(entity.read(Gesture.LIST), entity.from(), Gesture.MODULE, module);
    }

    private static boolean isLoaded(Rows entity, Symbol module) {
        return holds(entity.read(LoadedModule.LIST), entity.from(), LoadedModule.NAME, module);
    }

    private static boolean holds(Lists items, int row, IntField field, Symbol name) {
        for (int at = items.start(row), end = at + items.size(row); at < end; at++) {
            if (items.read(field)[at] == name.id()) return true;
        }
        return false;
    }

    private void drawSkeleton(WorldView world, long entity, Canvas canvas) {
        if (!body.read(world, entity)) return;
        Skeleton skeleton = body.rig().skeleton();
        canvas.pen(BONE);
        for (int joint = 0; joint < skeleton.size(); joint++) {
            int parent = skeleton.parent(joint);
            if (parent < 0 || parent != joint - 1) {
                body.position(parent < 0 ? joint : parent, point);
                canvas.moveTo(point.x, point.y, point.z);
            }
            body.position(joint, point);
            canvas.lineTo(point.x, point.y, point.z);
        }
        Rows rows = world.find(entity);
        Lists limbs = rows.read(LimbState.LIST);
        for (int at = limbs.start(rows.from()), end = at + limbs.size(rows.from()); at < end; at++) {
            if (limbs.read(LimbState.PLANTED)[at]) {
                canvas.pen(PLANTED)
                        .circle(
                                limbs.read(LimbState.X)[at],
                                Canvas.GROUND,
                                limbs.read(LimbState.Z)[at],
                                0.08f * rows.read(Rigged.SCALE)[rows.from()]);
            }
        }
    }

    private void listModifiers(WorldView world, long entity, Canvas canvas) {
        RigRegistry registry = world.read(RigRegistry.RESOURCE);
        Rows rows = world.find(entity);
        Lists stack = rows.read(Modifier.LIST);
        for (int at = stack.start(rows.from()), end = at + stack.size(rows.from()); at < end; at++) {
            canvas.row()
                    .text(kinds.get(registry.kindOf(stack.read(Modifier.KIND)[at])))
                    .number(stack.read(Modifier.PRIORITY)[at])
                    .symbol(stack.read(Modifier.MODULE)[at])
                    .share(stack.read(Modifier.WEIGHT)[at] * stack.read(Modifier.STRENGTH)[at]);
        }
    }
}
