/** Not API. The cases of {@code bench batch}. */
@NullMarked
package dev.tactus.perf.internal.batch;

import org.jspecify.annotations.NullMarked;
