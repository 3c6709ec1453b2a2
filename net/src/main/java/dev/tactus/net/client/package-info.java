/** A client's copy of what is near it. */
@NullMarked
package dev.tactus.net.client;

import org.jspecify.annotations.NullMarked;
