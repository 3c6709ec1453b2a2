package dev.tactus.systems.navigation;

import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Random zones in a world, and what they should mean, worked out cell by cell with the JDK's own geometry. */
final class ZoneModel {
    static final String OWN = "giant";
    private static final double SLACK = 1e-3;
    private static final List<Zone.Rule> RULES = List.of(
            Zone.Rule.EXCLUDED,
            Zone.Rule.EXCLUDED,
            Zone.Rule.COSTLY,
            Zone.Rule.COSTLY,
            Zone.Rule.WALL,
            Zone.Rule.FLOOR,
            Zone.Rule.ALLOWED);

    record Placed(long entity, Zone zone, Shape shape, boolean applies) {}

    final List<Placed> zones = new ArrayList<>();
    private final World world;
    private final GridMap map;
    private final SplittableRandom random;

    ZoneModel(World world, SplittableRandom random) {
        this.world = world;
        this.map = world.read(GridMap.RESOURCE);
        this.random = random;
    }

    /** Adds, moves or removes a zone. */
    void edit() {
        int kind = zones.size() < 3 ? 0 : random.nextInt(3);
        if (kind == 0) {
            add();
            return;
        }
        Placed old = zones.remove(random.nextInt(zones.size()));
        if (kind == 1) {
            world.despawn(old.entity);
            return;
        }
        Position from = world.get(old.entity, Position.TYPE);
        Position to = new Position(from.x() + random.nextInt(-3, 4), 0, from.z() + random.nextInt(-3, 4));
        world.set(old.entity, to);
        Shape moved = old.shape instanceof Ellipse2D
                ? circle(to, old.zone.radius())
                : AffineTransform.getTranslateInstance((double) to.x() - from.x(), (double) to.z() - from.z())
                        .createTransformedShape(old.shape);
        zones.add(new Placed(old.entity, old.zone, moved, old.applies));
    }

    private void add() {
        Zone.Rule rule = RULES.get(random.nextInt(RULES.size()));
        float size = random.nextFloat(1, 9) * (rule == Zone.Rule.ALLOWED ? 6 : 1);
        Position at = new Position(random.nextFloat(map.width()), 0, random.nextFloat(map.height()));
        int kind = random.nextInt(3);
        Zone zone = kind == 0
                ? Zone.circle(rule, size)
                : kind == 1
                        ? Zone.rectangle(rule, 2 * size, size)
                        : Zone.TYPE.builder().with(Zone.RULE, rule).build();
        if (rule == Zone.Rule.COSTLY) {
            zone = Zone.TYPE
                    .builder(zone)
                    .with(Zone.COST, random.nextInt(9, 60) / 8f)
                    .build();
        }
        boolean applies = random.nextInt(5) > 0;
        long entity = world.spawn(at, zone, new AppliesTo(applies ? OWN : "other"));
        Shape shape = kind == 0
                ? circle(at, size)
                : kind == 1
                        ? new Rectangle2D.Double((double) at.x() - size, at.z() - size / 2.0, 2 * size, size)
                        : star(entity, at, size);
        zones.add(new Placed(entity, zone, shape, applies || rule == Zone.Rule.WALL || rule == Zone.Rule.FLOOR));
    }

    private static Shape circle(Position at, double radius) {
        return new Ellipse2D.Double(at.x() - radius, at.z() - radius, 2 * radius, 2 * radius);
    }

    private Shape star(long entity, Position at, float size) {
        Path2D outline = new Path2D.Double();
        List<Vertex> corners = new ArrayList<>();
        for (int count = random.nextInt(3, 9); corners.size() < count; ) {
            double angle = 2 * Math.PI * corners.size() / count;
            double out = random.nextDouble(0.3, 1) * size;
            Vertex corner = new Vertex((float) (out * Math.cos(angle)), (float) (out * Math.sin(angle)));
            if (corners.isEmpty()) {
                outline.moveTo((double) at.x() + corner.x(), (double) at.z() + corner.z());
            } else {
                outline.lineTo((double) at.x() + corner.x(), (double) at.z() + corner.z());
            }
            corners.add(corner);
        }
        outline.closePath();
        world.set(entity, Vertex.LIST, corners);
        return outline;
    }

    Stream<Placed> of(Zone.Rule rule) {
        return zones.stream().filter(placed -> placed.applies && placed.zone.rule() == rule);
    }

    GridMap walls() {
        return GridMap.of(
                map.width(),
                map.height(),
                (column, row) -> (map.isBlocked(column, row)
                                && of(Zone.Rule.FLOOR)
                                        .noneMatch(placed -> placed.shape.contains(column + 0.5, row + 0.5)))
                        || of(Zone.Rule.WALL).anyMatch(placed -> placed.shape.intersects(cell(column, row))));
    }

    /** The nodes on which a body of this many cells across may stand. */
    GridMap nodes(int span) {
        GridMap walls = walls();
        GridMap ground = GridMap.of(
                map.width(),
                map.height(),
                (column, row) -> walls.isBlocked(column, row)
                        || of(Zone.Rule.EXCLUDED).anyMatch(placed -> placed.shape.intersects(cell(column, row)))
                        || (of(Zone.Rule.ALLOWED).findAny().isPresent()
                                && of(Zone.Rule.ALLOWED)
                                        .noneMatch(placed -> placed.shape.contains(cell(column, row)))));
        float offset = offset(span);
        return GridMap.of(
                map.width(), map.height(), (column, row) -> !ground.hasRoom(column + offset, row + offset, span / 2f));
    }

    double costAt(double x, double z) {
        return of(Zone.Rule.COSTLY)
                .filter(placed -> placed.shape.contains(x, z))
                .mapToDouble(placed -> placed.zone.cost())
                .max()
                .orElse(1);
    }

    static float offset(int span) {
        return span % 2 == 1 ? 0.5f : 1;
    }

    private static Rectangle2D cell(int column, int row) {
        return new Rectangle2D.Double(column + SLACK, row + SLACK, 1 - 2 * SLACK, 1 - 2 * SLACK);
    }
}
