/** How a plugin declares a section of scenario files, and reports what is wrong in one. */
@NullMarked
package dev.tactus.ecs.section;

import org.jspecify.annotations.NullMarked;
