/** Inverse kinematics as plain classes over inputs, scratch space and outputs. They know no world, and do not allocate. */
@NullMarked
package dev.tactus.systems.solver;

import org.jspecify.annotations.NullMarked;
