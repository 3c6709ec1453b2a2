/** A look that a client asks for, and that the server decides. */
@NullMarked
package dev.tactus.net.skin;

import org.jspecify.annotations.NullMarked;
