/** What a world shows its clients in one tick, worked out once for all of them. */
@NullMarked
package dev.tactus.net.internal.frame;

import org.jspecify.annotations.NullMarked;
