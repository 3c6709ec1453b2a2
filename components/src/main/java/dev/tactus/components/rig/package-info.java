/** Skeletons, clips, and the components of an entity that is posed by them. Records and assets are immutable, so any thread may share them; a {@code Pose} belongs to one. Lengths are in metres and times in seconds. */
@NullMarked
package dev.tactus.components.rig;

import org.jspecify.annotations.NullMarked;
