/** Turn-based battles, and the traits that monsters are composed from. */
@NullMarked
package dev.tactus.components.battle;

import org.jspecify.annotations.NullMarked;
