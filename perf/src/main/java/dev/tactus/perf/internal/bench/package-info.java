/** Not API. Runs the cases of a suite under JMH, each contender in a JVM of its own. */
@NullMarked
package dev.tactus.perf.internal.bench;

import org.jspecify.annotations.NullMarked;
