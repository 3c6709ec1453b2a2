package dev.tactus.scenarios.definition.expr;

/** A compiled expression. It holds no world state. A condition gives 1 or 0. */
@FunctionalInterface
public interface Expression {
    double in(Context context);
}
