/** Walking without a purpose. */
@NullMarked
package dev.tactus.components.wander;

import org.jspecify.annotations.NullMarked;
