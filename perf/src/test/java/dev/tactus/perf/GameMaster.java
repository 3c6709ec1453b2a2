package dev.tactus.perf;

import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Argument;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/** Uses a world's controls at random, with values from the plausible to the very ends of their ranges. */
final class GameMaster {
    final Set<String> used = new TreeSet<>();
    private final World world;
    private final List<Control> controls;
    private final SplittableRandom random;

    GameMaster(World world, long seed) {
        this.world = world;
        controls = world.controls();
        random = new SplittableRandom(seed);
    }

    /** One input, unless the control that it has picked shows nowhere. */
    Optional<Record> move() {
        Control control = pick(controls);
        List<Long> all = new ArrayList<>(List.of(Entities.NONE));
        for (Cursor rows = world.query(Query.with()); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) all.add(rows.entities()[row]);
        }
        List<Long> subjects =
                all.stream().filter(entity -> control.isVisible(world, entity)).toList();
        if (subjects.isEmpty()) return Optional.empty();
        Map<String, String> values = new HashMap<>();
        for (Argument argument : control.arguments()) {
            values.put(argument.field().name(), valueOf(argument, all));
        }
        used.add(control.name());
        return Optional.of(control.input(pick(subjects), values));
    }

    private String valueOf(Argument argument, List<Long> entities) {
        return switch (argument.field().kind()) {
            case BOOLEAN -> Boolean.toString(random.nextBoolean());
            case ENUM -> pick(argument.field().constants()).name();
            case SYMBOL ->
                pick(argument.choices().isEmpty() ? world.symbols() : argument.choices())
                        .name();
            case ENTITY -> pick(entities).toString();
            case FLOAT, DOUBLE -> Double.toString(number(argument));
            default -> Long.toString((long) number(argument));
        };
    }

    private double number(Argument argument) {
        double wanted =
                random.nextInt(10) == 0 ? pick(List.of(-1e9, 0.0, 1e9)) : random.nextDouble(-5, pick(List.of(3, 60)));
        return Math.max(argument.min(), Math.min(argument.max(), wanted));
    }

    private <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
