/** What a game master can change in a running world. Each control is a form for one input. */
@NullMarked
package dev.tactus.ecs.control;

import org.jspecify.annotations.NullMarked;
