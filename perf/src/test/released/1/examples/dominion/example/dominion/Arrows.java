package example.dominion;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import java.util.concurrent.TimeUnit;

/** A Dominion program. Tactus moves the arrows, and the program's own systems draw them and remove those that land. */
public final class Arrows {
    private static final class Sprite {
        final String name;
        int column;

        Sprite(String name) {
            this.name = name;
        }
    }

    private enum Flight {
        FLYING,
        LANDED
    }

    private Arrows() {}

    public static void main(String[] args) {
        Dominion game = Dominion.factory("dev.tactus").create(); // On Dominion's engine: Dominion.create().
        game.createEntity(new Position(0, 0, 0), new Velocity(10, 0, 0), new Sprite("swift"))
                .setState(Flight.FLYING);
        game.createEntity(new Position(0, 0, 1), new Velocity(2.25f, 0, 0), new Sprite("slow"))
                .setState(Flight.FLYING);

        Scheduler scheduler = game.createScheduler();
        scheduler.schedule(() -> game.findEntitiesWith(Position.class, Sprite.class)
                .withState(Flight.FLYING)
                .forEach(arrow -> {
                    arrow.comp2().column = (int) arrow.comp1().x();
                    if (arrow.comp2().column >= 15) arrow.entity().setState(Flight.LANDED);
                }));
        scheduler.schedule(() -> game.findEntitiesWith(Sprite.class)
                .withState(Flight.LANDED)
                .forEach(arrow -> {
                    System.out.println(arrow.comp().name + " landed");
                    game.deleteEntity(arrow.entity());
                }));

        for (int frame = 0; frame < 100; frame++) scheduler.tick(TimeUnit.MILLISECONDS.toNanos(20));
        game.findCompositionsWith(Sprite.class)
                .forEach(sprite -> System.out.println(sprite.name + " is in column " + sprite.column));
        game.close();
    }
}
