/** Animation, the stack of modifiers, and the solved skeleton. */
@NullMarked
package dev.tactus.systems.ik;

import org.jspecify.annotations.NullMarked;
