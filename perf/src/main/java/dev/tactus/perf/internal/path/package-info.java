/** Not API. The cases of {@code bench path}. */
@NullMarked
package dev.tactus.perf.internal.path;

import org.jspecify.annotations.NullMarked;
