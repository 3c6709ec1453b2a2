/** Inverse kinematics as plain classes over inputs, scratch space and outputs. They know no world, and do not allocate. A solver keeps scratch space, so each thread needs its own. */
@NullMarked
package dev.tactus.systems.solver;

import org.jspecify.annotations.NullMarked;
