/** The map as zones have changed it, for each class and size of agent; sight through it; and triggers. */
@NullMarked
package dev.tactus.systems.internal.level;

import org.jspecify.annotations.NullMarked;
