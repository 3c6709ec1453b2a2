/** The benchmarks of replication. */
@NullMarked
package dev.tactus.perf.internal.net;

import org.jspecify.annotations.NullMarked;
