/** What a system is, what it declares, and what it can use while a tick runs. A system may run on any tick thread, and what it is handed is valid only during that call. */
@NullMarked
package dev.tactus.ecs.tick;

import org.jspecify.annotations.NullMarked;
