import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldDominion;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.host.DominionMirror;
import dev.tactus.ecs.host.TwinLink;
import dev.tactus.systems.motion.MotionPlugin;

/** dominion.md. */
public class DominionPage {
    static final class Sprite {
        final Symbol name;
        float x;

        Sprite(Symbol name) { this.name = name; }

        void moveTo(Position position) { x = position.x(); }
    }

    enum Flight { FLYING }

    public static void main(String[] args) throws Exception {
        ownWorld();
        builtWorld();
        mirror();
    }

    static void ownWorld() {
        Dominion game = Dominion.factory("dev.tactus").create(); // A 30 Hz world of its own, with the motion plugin.
        game.createEntity(new Position(0, 0, 0), new Velocity(30, 0, 0));
        Scheduler scheduler = game.createScheduler();
        scheduler.tick();
        scheduler.tick(70_000_000);
        game.findCompositionsWith(Position.class).forEach(at -> System.out.println("flew " + Math.round(at.x())));
        scheduler.tickAtFixedRate(60);
        game.close();
    }

    static void builtWorld() {
        World world = World.builder().plugin(new MotionPlugin()).build();
        WorldDominion game = world.dominion();                   // A world that you have built.
        Sprite sprite = new Sprite(Symbol.of("arrow"));
        Entity arrow = game.createEntity(new Position(0, 0, 0), new Velocity(10, 0, 0), sprite);
        game.set(arrow, new Velocity(0, 0, 0));
        arrow.setState(Flight.FLYING);
        arrow.setState(null);
        world.step();
        game.createPassiveScheduler().tick();
        assert game.entityOf(game.handleOf(arrow)).get(Sprite.class) == sprite;
        System.out.println("stopped at " + arrow.get(Position.class).x() + ", tick " + game.withWorld(lent -> lent.tick()));
        arrow.setEnabled(false);
        assert world.has(game.handleOf(arrow), Disabled.TYPE);
        game.close();
    }

    static void mirror() {
        World world = World.builder().plugin(new MotionPlugin()).build();
        world.spawn(new Position(0, 0, 0), new Velocity(30, 0, 0));
        System.setProperty("dominion.show-banner", "false");
        Dominion game = Dominion.create();
        DominionMirror mirror = DominionMirror.attach(world, game, (link, twin) -> twin.add(new Sprite(link.prefab())));
        mirror.step();
        mirror.advance(40_000_000);
        game.findEntitiesWith(TwinLink.class, Sprite.class).forEach(row -> row.comp2().moveTo(row.comp1().get(Position.TYPE)));
        game.findCompositionsWith(Sprite.class).forEach(sprite -> System.out.println("twin at " + Math.round(sprite.x)));
        game.close();
    }
}
