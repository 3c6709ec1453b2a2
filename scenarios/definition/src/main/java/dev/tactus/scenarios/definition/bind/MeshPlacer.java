package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.motion.Position;
import dev.tactus.components.surface.Location;
import dev.tactus.components.surface.Mover;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.systems.internal.navmesh.MeshQuery;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Finds places on a mesh for the bodies of one spawn. Worlds may be made on several threads at once, so each call has its own mover. */
record MeshPlacer(MeshQuery nav, Prefab prefab, float radius, Function<String, BadInputException> refusal) {
    /** How many random points of an area are tried for an entity, and at first for whether it has room at all. */
    private static final int TRIES = 64;

    private static final int FIRST_TRIES = 4096;

    /** On the floor that it is over. Only walls count: one that starts where a zone forbids it leaves by itself. */
    Position at(Position at) {
        float y = nav.heightAt(at.x(), at.y(), at.z());
        Location near = new Location();
        boolean onFloor = nav.locate(Mover.amongWalls(), at.x(), y, at.z(), near);
        if (onFloor && nav.isClear(Mover.amongWalls(), at.x(), y, at.z(), at.x(), at.z(), radius)) {
            return new Position(at.x(), Math.max(y, at.y()), at.z());
        }
        String cause = onFloor
                ? "is so near a wall or an edge that its body of radius " + Numbers.brief(radius) + " m does not fit"
                : "is on no floor";
        String remedy = nav.nearest(mover(), at.x(), at.y(), at.z(), near)
                ? "move it, as to [" + Numbers.brief(near.x) + ", " + Numbers.brief(near.y) + ", "
                        + Numbers.brief(near.z) + "]"
                : "make it smaller";
        throw refusal.apply("at x " + Numbers.brief(at.x()) + ", y " + Numbers.brief(at.y()) + ", z "
                + Numbers.brief(at.z()) + " " + cause + "; " + remedy + ", or use \"at: anywhere\"");
    }

    /** All that can be reached from the largest floor, and so no roof or table top. */
    Spawn.Redraw anywhere() {
        Location middle = new Location();
        if (!nav.largestArea(mover(), middle)) {
            throw refusal.apply("finds no floor with room for it; make its body smaller, or check its class's zones");
        }
        return (world, entity, index, draw) -> {
            Location place = new Location();
            nav.randomReachable(mover(), middle, world.randomLong(SpawnPlacer.PLACES, entity, draw), place);
            world.set(entity, new Position(place.x, place.y, place.z));
        };
    }

    /** On the floors that its points are over. */
    Spawn.Redraw within(SpawnPlace.Area area) {
        List<Position> samples = LongStream.range(0, FIRST_TRIES)
                .mapToObj(bits -> tryAt(area, bits))
                .flatMap(Optional::stream)
                .limit(TRIES)
                .toList();
        if (samples.isEmpty()) {
            throw refusal.apply(
                    "finds no floor with room for it; widen its area, or check its height and its class's zones");
        }
        return (world, entity, index, draw) -> {
            long bits = world.randomLong(SpawnPlacer.PLACES, entity, draw);
            world.set(
                    entity,
                    LongStream.range(0, TRIES)
                            .mapToObj(attempt -> tryAt(area, bits + attempt))
                            .flatMap(Optional::stream)
                            .findFirst()
                            .orElse(samples.get(Math.floorMod(bits, samples.size()))));
        };
    }

    private Optional<Position> tryAt(SpawnPlace.Area area, long seed) {
        long bits = HashCommon.murmurHash3(seed);
        Position at = area.pointAt(
                (bits >>> 43) * 0x1p-21f, (bits >>> 22 & 0x1FFFFF) * 0x1p-21f, (bits & 0x1FFFFF) * 0x1p-21f);
        Location place = new Location();
        boolean fits =
                nav.locate(mover(), at.x(), at.y(), at.z(), place) && nav.fits(mover(), place.x, place.y, place.z);
        return fits ? Optional.of(new Position(place.x, place.y, place.z)) : Optional.empty();
    }

    private Mover mover() {
        Mover mover = Mover.of(prefab);
        return mover.set(mover.agentClass(), mover.maxSlope(), radius);
    }
}
