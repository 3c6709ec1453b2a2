package dev.tactus.perf.internal.crowd;

import dev.tactus.ecs.World;
import dev.tactus.perf.internal.work.TemporaryScenario;
import dev.tactus.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A level of open rectangles with people in it. It becomes a scenario file, so a trial goes the way that a user's study does. */
final class Venue {
    private final Walkers walkers;
    private final Rectangle whole;
    private final double cell;
    private final List<Rectangle> floors = new ArrayList<>();
    private final List<String> zones = new ArrayList<>();
    private final List<String> spawns = new ArrayList<>();

    /** In metres. */
    public record Rectangle(double left, double top, double right, double bottom) {
        public static Rectangle point(double x, double z) {
            return new Rectangle(x, z, x, z);
        }

        boolean holds(double x, double z) {
            return x >= left && x <= right && z >= top && z <= bottom;
        }
    }

    public Venue(Walkers walkers, double width, double depth, double cell) {
        this.walkers = walkers;
        this.cell = cell;
        whole = new Rectangle(0, 0, width, depth);
    }

    public Venue floor(double left, double top, double right, double bottom) {
        floors.add(placed(new Rectangle(left, top, right, bottom)));
        return this;
    }

    /** A sink. Those that a group has no goal for are its destinations. */
    public Venue exit(Rectangle area) {
        Rectangle at = placed(area);
        zones.add(text(
                "exit%d: {at: [%s, %s], size: [%s, %s], with: {sink: {}}}",
                zones.size(),
                (at.left + at.right) / 2,
                (at.top + at.bottom) / 2,
                at.right - at.left,
                at.bottom - at.top));
        return this;
    }

    /** People at random places, each with a random goal. */
    public Venue group(int count, Rectangle from, Rectangle to) {
        return spawn(count, from, goals(to));
    }

    /** The same, coming at this many a second. */
    public Venue stream(int count, double rate, Rectangle from, Rectangle to) {
        return spawn(count, from, goals(to) + ", rate: " + rate);
    }

    /** People who make for the quickest exit. */
    public Venue evacuees(int count, Rectangle from) {
        return spawn(count, from, "prefab: evacuee");
    }

    /** Runs it until all have left or come to rest, or for some seconds at most. */
    public Trajectories run(double seconds) {
        try (World world = load().newWorld()) {
            return Trajectories.of(world, walkers, (int) Math.round(seconds * walkers.rate()), this);
        }
    }

    List<Rectangle> floors() {
        return floors;
    }

    Rectangle whole() {
        return whole;
    }

    boolean isFloor(double x, double z) {
        return floors.stream().anyMatch(floor -> floor.holds(x, z));
    }

    private Scenario load() {
        return TemporaryScenario.read(yaml(), file -> Scenario.fromFile(file).load());
    }

    private String yaml() {
        String exits =
                IntStream.range(0, zones.size()).mapToObj(i -> "exit" + i).collect(Collectors.joining(", "));
        return text(
                """
        version: 1
        seed: %d
        rate: %d
        map: {cellSize: %s, rows: [%s]}
        plugins: [avoidance, destinations, study]
        zones: {%s}
        prefabs:
          person: {body: {radius: %s}, walker: {speed: %s}, avoidance: {model: %s}}
          sent: {extends: person, goal: {}}
          evacuee: {extends: person, destination: [%s]}
        spawns: {%s}
        """,
                walkers.seed(),
                walkers.rate(),
                cell,
                rows(),
                String.join(", ", zones),
                walkers.radius(),
                walkers.speed(),
                walkers.model().name().toLowerCase(Locale.ROOT),
                exits,
                String.join(", ", spawns));
    }

    private String rows() {
        return IntStream.range(0, (int) Math.round(whole.bottom / cell))
                .mapToObj(row -> IntStream.range(0, (int) Math.round(whole.right / cell))
                        .mapToObj(column -> isFloor((column + 0.5) * cell, (row + 0.5) * cell) ? "." : "#")
                        .collect(Collectors.joining("", "'", "'")))
                .collect(Collectors.joining(", "));
    }

    private String goals(Rectangle to) {
        Rectangle at = placed(to);
        return text("prefab: sent, vary: {goal.x: [%s, %s], goal.z: [%s, %s]}", at.left, at.right, at.top, at.bottom);
    }

    private Venue spawn(int count, Rectangle from, String rest) {
        Rectangle at = placed(from);
        String place = at.left == at.right
                ? text("[%s, %s]", at.left, at.top)
                : text("{from: [%s, %s], to: [%s, %s]}", at.left, at.top, at.right, at.bottom);
        spawns.add(text("group%d: {count: %d, at: %s, %s}", spawns.size(), count, place, rest));
        return this;
    }

    private Rectangle placed(Rectangle area) {
        return walkers.mirrored()
                ? new Rectangle(area.left, whole.bottom - area.bottom, area.right, whole.bottom - area.top)
                : area;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
