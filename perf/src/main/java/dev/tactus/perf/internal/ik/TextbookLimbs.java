package dev.tactus.perf.internal.ik;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The usual way: bend the middle by the law of cosines, swing the limb to its target, and twist it to its pole. */
final class TextbookLimbs extends Limbs {
    private final Vector3f upper = new Vector3f();
    private final Vector3f lower = new Vector3f();
    private final Vector3f aim = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private final Vector3f span = new Vector3f();
    private final Vector3f side = new Vector3f();
    private final Quaternionf bend = new Quaternionf();
    private final Quaternionf swing = new Quaternionf();

    @Override
    public void run() {
        for (Task task : tasks) {
            solve(task);
        }
    }

    private void solve(Task task) {
        float a = task.middle().sub(task.root(), upper).length();
        float b = task.end().sub(task.middle(), lower).length();
        float distance = task.target().sub(task.root(), aim).length();
        float reach = Math.min(distance, a + b);
        aim.div(distance);
        float change = acos((reach * reach - a * a - b * b) / (2 * a * b)) - acos(upper.dot(lower) / (a * b));
        bend.fromAxisAngleRad(upper.cross(lower, axis), change);

        bend.transformUnit(lower, span).add(upper).normalize();
        swing.fromAxisAngleRad(span.cross(aim, axis), acos(span.dot(aim)));

        swing.transformUnit(upper, side).fma(-side.dot(aim), aim);
        float twist = (float) Math.atan2(side.cross(task.pole(), axis).dot(aim), side.dot(task.pole()));
        task.upperTurn().fromAxisAngleRad(aim, twist).mul(swing).mul(bend, task.lowerTurn());
    }

    private static float acos(float cosine) {
        return (float) Math.acos(Math.max(-1, Math.min(1, cosine)));
    }
}
