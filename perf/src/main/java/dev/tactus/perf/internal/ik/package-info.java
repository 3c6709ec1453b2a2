/** The benchmarks of inverse kinematics. */
@NullMarked
package dev.tactus.perf.internal.ik;

import org.jspecify.annotations.NullMarked;
