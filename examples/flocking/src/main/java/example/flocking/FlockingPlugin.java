package example.flocking;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.section.Section;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.neighbours.NeighboursPlugin;
import java.util.List;

/** Reynolds's boids. The metric {@code alignment} is the length of the mean heading: 1 if all fly one way. */
public final class FlockingPlugin implements Plugin {
    private static final Pen WINGS = new Pen("Heading", Pen.Colour.BLACK, Pen.Style.LINE);
private static final RandomStream HEADINGS = RandomStream.named("flocking.heading");

    public FlockingPlugin() {}

    @Override
    public String name() {
        return "flocking";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Rules.TYPE, Bird.TYPE, Gust.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new NeighboursPlugin());
    }

    @Override
    public List<Section> sections() {
        return List.of(Weather.SECTION);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        scenario.section(Weather.SECTION).configure(scenario);
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Bird.TYPE, Position.TYPE, Urge.TYPE)
                .resourceFrom(Rules.RESOURCE, setup -> setup.settings(Rules.TYPE))
                .system("flocking.hatch", Phase.INPUT, access -> access.writes(Bird.TYPE), FlockingPlugin::hatch)
                .system("flocking.steer", Phase.DECIDE, new SteerSystem())
                .system("flocking.fly", Phase.MOVE, new FlySystem())
                .metric("alignment", FlockingPlugin::alignment);
    }

    @Override
    public List<Control> controls(World world) {
        return List.of(Control.of("Blow", Gust.TYPE).in("Wind", "").ask(Gust.X).ask(Gust.Z));
    }

    @Override
    public List<Overlay> overlays(World world) {
        return List.of(Overlay.of("Birds", Bird.TYPE, FlockingPlugin::draw).limitedTo(1000));
    }

private static void draw(WorldView world, long bird, Canvas canvas) {
float x = world.get(bird, Position.X);
float z = world.get(bird, Position.Z);
canvas.pen(WINGS).moveTo(x, 0, z).lineTo(x + world.get(bird, Bird.X), 0, z + world.get(bird, Bird.Z));
}

    /** Draws points until one lies in the unit disc. A random angle would need sines, which differ between JVMs. */
    private static void hatch(Rows rows, Tick tick) {
        float[] headingX = rows.write(Bird.X);
        float[] headingZ = rows.write(Bird.Z);
        for (int row = rows.from(); row < rows.to(); row++) {
            for (int draw = 0; headingX[row] == 0 && headingZ[row] == 0; draw += 2) {
                float x = 2 * tick.randomFloat(HEADINGS, rows.entities()[row], draw) - 1;
                float z = 2 * tick.randomFloat(HEADINGS, rows.entities()[row], draw + 1) - 1;
                float length = (float) Math.sqrt(x * x + z * z);
                if (length == 0 || length > 1) continue;
                headingX[row] = x / length;
                headingZ[row] = z / length;
            }
        }
    }

    private static double alignment(World world) {
        double x = 0;
        double z = 0;
        int birds = 0;
        for (Cursor rows = world.query(Query.with(Bird.TYPE)); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++, birds++) {
                x += rows.read(Bird.X)[row];
                z += rows.read(Bird.Z)[row];
            }
        }
        return Math.sqrt(x * x + z * z) / Math.max(1, birds);
    }
}
