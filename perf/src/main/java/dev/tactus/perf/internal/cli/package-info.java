/** Not API. The commands that need the profiler or the benchmarks. */
@NullMarked
package dev.tactus.perf.internal.cli;

import org.jspecify.annotations.NullMarked;
