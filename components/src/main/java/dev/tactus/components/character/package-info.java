/** Characters that run, jump and fall, and the boxes and platforms that they stand on. */
@NullMarked
package dev.tactus.components.character;

import org.jspecify.annotations.NullMarked;
