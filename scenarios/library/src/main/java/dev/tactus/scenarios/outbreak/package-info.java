/** The Java of the library scenario {@code outbreak}: its inputs, its inventories, and clients that play it. */
@NullMarked
package dev.tactus.scenarios.outbreak;

import org.jspecify.annotations.NullMarked;
