import dev.tactus.components.motion.*;
import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.motion.MotionPlugin;

public class Throw {
    public static void main(String[] args) {
        try (World world = World.builder()
                .plugin(new MotionPlugin())
                .system("gravity", Phase.DECIDE, access -> access.writes(Velocity.TYPE), (rows, tick) -> {
                    float[] up = rows.write(Velocity.Y);
                    for (int i = rows.from(); i < rows.to(); i++) up[i] -= 9.81f * tick.seconds();
                })
                .build()) {
            long ball = world.spawn(new Position(0, 2, 0), new Velocity(6, 10, 0));
            while (world.get(ball, Position.Y) > 0) world.step();
            System.out.println("landed at tick " + world.tick()); // landed at tick 66
        }
    }
}
