/**
 * Animation, the stack of modifiers, and the solved skeleton. Start at {@link dev.tactus.systems.ik.IkPlugin}. A
 * {@code ModifierKind} adds a modifier of your own, and {@code SolvedBody} reads the result.
 *
 * <p>The plugin holds no state, so worlds on any threads may share it. The other classes keep scratch space, so each
 * thread needs its own.
 */
@NullMarked
package dev.tactus.systems.ik;

import org.jspecify.annotations.NullMarked;
