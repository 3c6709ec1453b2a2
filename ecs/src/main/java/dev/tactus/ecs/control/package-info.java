/** What a game master can change in a running world. Each control is a form for one input. Controls are immutable. Only what reads a world needs that world's thread. */
@NullMarked
package dev.tactus.ecs.control;

import org.jspecify.annotations.NullMarked;
