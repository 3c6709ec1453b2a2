/** The ground that entities move on. */
@NullMarked
package dev.tactus.components.map;

import org.jspecify.annotations.NullMarked;
