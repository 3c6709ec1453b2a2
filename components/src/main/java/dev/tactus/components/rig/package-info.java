/** Skeletons, clips, and the components of an entity that is posed by them. */
@NullMarked
package dev.tactus.components.rig;

import org.jspecify.annotations.NullMarked;
