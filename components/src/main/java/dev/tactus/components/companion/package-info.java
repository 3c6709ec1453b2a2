/** The partner that does what its leader did, and the bot that plays a leader. */
@NullMarked
package dev.tactus.components.companion;

import org.jspecify.annotations.NullMarked;
