package dev.tactus.systems.ik;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** The modifier that is being applied. It is valid only during that call. */
@SuppressWarnings("NullAway.Init") // It is filled in before each call.
public final class ModifierCall {
    Tick tick;
    Rows rows;
    int row;
    Lists items;
    int at;
    float weight;
    float age;

    ModifierCall() {}

    /** Its weight times its fade, from 0 to 1. */
    public float weight() {
        return weight;
    }

    /** The seconds since it was added, this tick's included. */
    public float age() {
        return age;
    }

    public Tick tick() {
        return tick;
    }

    /** The entity's rows, for what the kind has declared. */
    public Rows rows() {
        return rows;
    }

    public int row() {
        return row;
    }

    /** One of its own fields. */
    public float get(FloatField field) {
        return items.read(field)[at];
    }

    public int get(IntField field) {
        return items.read(field)[at];
    }

    public long get(LongField field) {
        return items.read(field)[at];
    }

    public boolean get(BooleanField field) {
        return items.read(field)[at];
    }

    public void set(FloatField field, float value) {
        items.write(field)[at] = value;
    }

    public void set(IntField field, int value) {
        items.write(field)[at] = value;
    }

    public void set(BooleanField field, boolean value) {
        items.write(field)[at] = value;
    }
}
