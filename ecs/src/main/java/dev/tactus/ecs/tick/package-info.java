/** What a system is, what it declares, and what it can use while a tick runs. */
@NullMarked
package dev.tactus.ecs.tick;

import org.jspecify.annotations.NullMarked;
