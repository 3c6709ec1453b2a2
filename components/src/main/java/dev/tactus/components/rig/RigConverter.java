package dev.tactus.components.rig;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Carries out a {@link Framing}. */
final class RigConverter {
    /** In the figure's heights a second. A clip that travels less only drifts, and has no speed. */
    private static final float SLOWEST_WALK = 0.15f;

    private final Rig rig;
    private final Skeleton skeleton;
    private final Framing framing;
    private final Pose rest;
    private final Quaternionf turn = new Quaternionf();
    private final float scale;
    private final float height;

    /** In metres. */
    private final List<Skeleton.EndSite> endSites;

    RigConverter(Rig rig, Framing framing) {
        this.rig = rig;
        this.framing = framing;
        skeleton = rig.skeleton();
        rest = Pose.of(skeleton, skeleton.rest(), 0);
        Vector3f up = framing.up() == Framing.Axis.AUTO ? guessUp() : vectorOf(framing.up());
        Vector3f forward = framing.forward() == Framing.Axis.AUTO ? guessForward(up) : vectorOf(framing.forward());
        if (up.dot(forward) != 0) {
            throw new IllegalArgumentException("up and forward lie along one axis; change one of them");
        }
        turn.setFromNormalized(new Matrix3f(new Vector3f(up).cross(forward), up, forward).transpose());
        DoubleSummaryStatistics heights = outline(rest, skeleton.endSites())
                .mapToDouble(place -> place.dot(up))
                .summaryStatistics();
        float extent = (float) (heights.getMax() - heights.getMin());
        if (framing.height() > 0 && extent == 0) {
            throw new IllegalArgumentException("the figure is flat, so it cannot be scaled to a height; give a unit");
        }
        scale = framing.height() > 0 ? framing.height() / extent : framing.unit();
        height = extent * scale;
        endSites = skeleton.endSites().stream()
                .map(site -> new Skeleton.EndSite(site.joint(), site.x() * scale, site.y() * scale, site.z() * scale))
                .toList();
    }

    Rig result() {
        Map<String, Clip> clips = new LinkedHashMap<>();
        rig.clips().forEach((name, clip) -> clips.put(name, reframe(clip)));
        List<Capsule> capsules = rig.capsules().stream()
                .map(each -> new Capsule(each.from(), each.to(), each.radius() * scale))
                .toList();
        return new Rig(
                skeleton.with(reframe(skeleton.rest()).keys, endSites),
                clips,
                rig.pelvis(),
                rig.head(),
                rig.limbs(),
                capsules);
    }

    private Clip reframe(Clip clip) {
        Clip turned = moved(clip, turn, scale, key -> new Vector3f(), clip.speed() * scale);
        return framing.inPlace() ? onTheSpot(turned) : turned;
    }

    /** It turns a walk to go ahead, and takes the steady part of its travel away. */
    private Clip onTheSpot(Clip clip) {
        int pelvis = skeleton.indexOf(rig.pelvis());
        Vector3f start = Pose.of(skeleton, clip, 0).position(pelvis).mul(1, 0, 1);
        Vector3f travel = Pose.of(skeleton, clip, clip.seconds())
                .position(pelvis)
                .mul(1, 0, 1)
                .sub(start);
        boolean walks = travel.length() > SLOWEST_WALK * height * clip.seconds() && clip.seconds() > 0;
        Quaternionf ahead = walks
                ? new Quaternionf(0, -travel.x, 0, travel.length() + travel.z + 1e-6f * travel.length()).normalize()
                : new Quaternionf();
        if (walks && travel.z < 0 && Math.abs(travel.x) < 1e-3f * travel.length()) {
            ahead.set(0, 1, 0, 0);
        }
        float floor = floorOf(clip);
        return moved(
                clip,
                ahead,
                1,
                key -> new Vector3f(travel)
                        .mul(clip.seconds() > 0 ? clip.timeOf(key) / clip.seconds() : 0)
                        .add(start)
                        .add(0, floor, 0)
                        .negate(),
                walks ? travel.length() / clip.seconds() : clip.speed());
    }

    /** The median of each key's lowest point, so that neither a jump nor a glitch counts. */
    private float floorOf(Clip clip) {
        Pose pose = new Pose(skeleton.size());
        double[] lowest = IntStream.range(0, clip.keyCount())
                .mapToDouble(key -> {
                    pose.blend(clip, clip.timeOf(key), 1, 0, skeleton.size());
                    pose.compose(skeleton);
                    return outline(pose, endSites)
                            .mapToDouble(place -> place.y)
                            .min()
                            .orElseThrow();
                })
                .sorted()
                .toArray();
        return (float) lowest[lowest.length / 2];
    }

    /** All the points of the figure that the skeleton knows. */
    private Stream<Vector3f> outline(Pose pose, List<Skeleton.EndSite> sites) {
        return Stream.concat(
                IntStream.range(0, skeleton.size()).mapToObj(pose::position),
                sites.stream().map(site -> site.placeIn(pose)));
    }

    private Clip moved(Clip clip, Quaternionfc by, float factor, IntFunction<Vector3f> shifts, float speed) {
        float[] keys = new float[clip.keys.length];
        FloatBuffer into = FloatBuffer.wrap(keys);
        for (int at = 0; at < keys.length; at += Clip.STRIDE) {
            Vector3f position = new Vector3f(clip.keys[at], clip.keys[at + 1], clip.keys[at + 2]).mul(factor);
            Quaternionf rotation =
                    new Quaternionf(clip.keys[at + 3], clip.keys[at + 4], clip.keys[at + 5], clip.keys[at + 6]);
            if (skeleton.parent(at / Clip.STRIDE % clip.joints) < 0) {
                by.transformUnit(position.add(shifts.apply(at / Clip.STRIDE / clip.joints)));
                rotation.premul(by);
            }
            Clip.put(position, rotation, into);
        }
        return new Clip(clip.joints, clip.times, keys, speed);
    }

    private Vector3f guessUp() {
        boolean upright = !rig.head().isEmpty()
                && rig.limbs().stream()
                                .filter(limb -> limb.shape().kind() == Limb.Kind.LEG)
                                .count()
                        == 2;
        return upright ? nearestAxis(at(rig.head()).sub(at(rig.pelvis()))) : new Vector3f(0, 1, 0);
    }

    private Vector3f guessForward(Vector3f up) {
        Map<String, String> hips = rig.limbs().stream()
                .collect(Collectors.toMap(Limb::name, limb -> limb.joints().get(0)));
        String left = hips.get("leftFoot");
        String right = hips.get("rightFoot");
        Vector3f ahead = left == null || right == null
                ? new Vector3f()
                : at(left).sub(at(right)).cross(up);
        return ahead.length() > 0 ? nearestAxis(ahead) : up.z == 0 ? new Vector3f(0, 0, 1) : new Vector3f(0, -1, 0);
    }

    private Vector3f at(String joint) {
        return new Vector3f(rest.position(skeleton.indexOf(joint)));
    }

    private static Vector3f nearestAxis(Vector3f direction) {
        int axis = direction.maxComponent();
        return new Vector3f().setComponent(axis, direction.get(axis) < 0 ? -1 : 1);
    }

    private static Vector3f vectorOf(Framing.Axis axis) {
        return new Vector3f().setComponent((axis.ordinal() - 1) % 3, axis.ordinal() > 3 ? -1 : 1);
    }
}
