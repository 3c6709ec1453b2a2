package dev.tactus.systems.ik;

/** Strengths that come and go at a steady rate. */
final class Fades {
    private Fades() {}

    /** One tick of a fade that takes {@code length} seconds. Rounding never adds a tick to it. */
    static float step(float strength, boolean rising, float length, float seconds) {
        float next = length > seconds ? strength + (rising ? seconds : -seconds) / length : rising ? 1 : 0;
        return rising ? (next < 1 - 1e-5f ? next : 1) : (next > 1e-5f ? next : 0);
    }
}
