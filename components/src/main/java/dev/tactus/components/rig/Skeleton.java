package dev.tactus.components.rig;

import java.util.List;
import org.joml.Vector3f;

/** An immutable tree of joints in its rest pose. Each joint is followed at once by all that hangs on it. */
public final class Skeleton {
    /** The most joints. */
    public static final int MAX_JOINTS = 1024;

    private final List<String> names;
    private final int[] parents;
    private final int[] ends;
    private final Clip rest;
    private final List<EndSite> endSites;

    /** The end of a bone that leads to no joint, such as the top of the head. It is in its joint's space. */
    public record EndSite(int joint, float x, float y, float z) {
        Vector3f placeIn(Pose pose) {
            return pose.rotation(joint).transformUnit(new Vector3f(x, y, z)).add(pose.position(joint));
        }
    }

    /** A skeleton without end sites. */
    public Skeleton(List<String> names, int[] parents, float[] restPose) {
        this(names, parents, restPose, List.of());
    }

    /**
     * Makes a skeleton from joints in depth-first order.
     *
     * @param parents the index of each joint's parent, or -1 for a root
     * @param restPose one key of a {@link Clip}
     * @param endSites they count for the figure's height, and for where it touches the ground
     */
    public Skeleton(List<String> names, int[] parents, float[] restPose, List<EndSite> endSites) {
        int count = names.size();
        if (count < 1 || count > MAX_JOINTS || parents.length != count) {
            throw new IllegalArgumentException(
                    "a skeleton has 1 to " + MAX_JOINTS + " joints, each with a parent, not " + count);
        }
        this.names = List.copyOf(names);
        this.parents = parents.clone();
        this.endSites = List.copyOf(endSites);
        if (endSites.stream().anyMatch(site -> site.joint() < 0 || site.joint() >= count)) {
            throw new IllegalArgumentException("an end site must be on one of the " + count + " joints");
        }
        rest = new Clip(count, new float[1], restPose, 0);
        ends = new int[count];
        for (int joint = 0; joint < count; joint++) {
            if (parents[joint] < -1
                    || parents[joint] >= joint
                    || (parents[joint] >= 0 && ends[parents[joint]] != joint)) {
                throw new IllegalArgumentException(
                        "joint \"" + names.get(joint) + "\" is out of order; list the joints depth first");
            }
            for (int above = joint; above >= 0; above = parents[above]) {
                ends[above] = joint + 1;
            }
        }
    }

    public int size() {
        return parents.length;
    }

    public List<String> names() {
        return names;
    }

    /** It is -1 for a root. */
    public int parent(int joint) {
        return parents[joint];
    }

    /** One past the last joint that hangs on this one. */
    public int end(int joint) {
        return ends[joint];
    }

    /** Whether the second joint hangs on the first, at any depth. */
    public boolean carries(int joint, int other) {
        return other > joint && other < ends[joint];
    }

    /** The first joint of this name. It throws {@link IllegalArgumentException} if there is none. */
    public int indexOf(String name) {
        int index = names.indexOf(name);
        if (index >= 0) {
            return index;
        }
        throw new IllegalArgumentException(
                "the skeleton has no joint \"" + name + "\"; \"tactus rig FILE\" lists its joints");
    }

    /** The rest pose, as a clip of one key. */
    public Clip rest() {
        return rest;
    }

    public List<EndSite> endSites() {
        return endSites;
    }

    Skeleton with(float[] restPose, List<EndSite> sites) {
        return new Skeleton(names, parents, restPose, sites);
    }
}
