/** Not API. What a benchmark is made of. */
@NullMarked
package dev.tactus.perf.internal.work;

import org.jspecify.annotations.NullMarked;
