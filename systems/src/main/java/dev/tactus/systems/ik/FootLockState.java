package dev.tactus.systems.ik;

import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/**
 * The state of one limb's foot lock.
 *
 * @param stepping whether the lock has lifted the foot, to catch up with its point
 * @param x with y and z, where a locked foot is in the world
 * @param offX with the two after it, how far it is held from its point, in the entity's own space. That ebbs after it lifts
 */
@Working
record FootLockState(
        boolean locked, boolean stepping, double x, double y, double z, float offX, float offY, float offZ) {
    static final ListComponent<FootLockState> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.anchor", FootLockState.class, 4);
    static final BooleanField LOCKED = LIST.booleanField("locked");
    static final BooleanField STEPPING = LIST.booleanField("stepping");
    static final DoubleField X = LIST.doubleField("x");

    static final DoubleField Y = LIST.doubleField("y");
    static final DoubleField Z = LIST.doubleField("z");
    static final FloatField OFF_X = LIST.floatField("offX");
    static final FloatField OFF_Y = LIST.floatField("offY");
    static final FloatField OFF_Z = LIST.floatField("offZ");
}
