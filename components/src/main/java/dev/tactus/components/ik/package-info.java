/** The built-in kinds of modifier. Lengths are in the rig's metres, and grow with an entity's scale. */
@NullMarked
package dev.tactus.components.ik;

import org.jspecify.annotations.NullMarked;
