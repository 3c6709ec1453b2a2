/** Not API. File handling that the modules share. */
@NullMarked
package dev.tactus.ecs.internal.io;

import org.jspecify.annotations.NullMarked;
