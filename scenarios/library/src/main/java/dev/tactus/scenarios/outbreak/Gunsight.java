package dev.tactus.scenarios.outbreak;

import dev.tactus.components.motion.Body;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Entities;
import dev.tactus.net.client.Replica;
import dev.tactus.systems.math.Capsules;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds a zombie that a simulated player has a clear shot at, going only by what its client draws. */
final class Gunsight {
    private static final float EYES = 1.6f;
    private static final float CHEST = 1;
    private static final float RANGE = 15;
    private static final Body ZOMBIE = Body.TYPE.defaults();
    /** In metres. A line that passes another body more closely than a step of the wire is not clear of it. */
    private static final float CLEARANCE = 0.05f;

    /** From the eyes to the middle of the last target. */
    final Vector3f aim = new Vector3f();

    private final List<Replica> zombies = new ArrayList<>(1024);
    private final Vector3f eyes = new Vector3f();
    private final Vector3f line = new Vector3f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private double viewTick;

    void entered(Replica replica) {
        if (replica.has(Hitbox.TYPE)) zombies.add(replica);
    }

    void left(Replica replica) {
        zombies.remove(replica);
    }

    /** Returns the nearest one, if there is any. */
    long take(Vector3fc feet, double tick, NavQuery level) {
        eyes.set(feet).add(0, EYES, 0);
        viewTick = tick;
        long target = Entities.NONE;
        float nearest = RANGE;
        for (int i = 0; i < zombies.size(); i++) {
            Vector3f chest = zombies.get(i).position(tick, line).add(0, CHEST, 0);
            if (chest.distance(eyes) >= nearest
                    || !level.isVisible(eyes.x, eyes.y, eyes.z, chest.x, chest.y, chest.z)) {
                continue;
            }
            line.sub(eyes);
            if (isCovered(i)) continue;
            nearest = aim.set(line).length();
            target = zombies.get(i).entity();
        }
        return target;
    }

    private boolean isCovered(int target) {
        double own = shareTo(zombies.get(target), 0);
        for (int i = 0; i < zombies.size(); i++) {
            if (i != target && shareTo(zombies.get(i), CLEARANCE) <= own) return true;
        }
        return false;
    }

    private double shareTo(Replica zombie, float margin) {
        zombie.position(viewTick, low).add(0, ZOMBIE.height() - ZOMBIE.radius(), 0, high);
        return Capsules.firstHit(eyes, line, low.add(0, ZOMBIE.radius(), 0), high, (double) ZOMBIE.radius() + margin);
    }
}
