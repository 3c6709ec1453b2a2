/** A look that a client asks for, and that the server decides. The records are immutable and the plugin holds no state, so any thread may share them. */
@NullMarked
package dev.tactus.net.skin;

import org.jspecify.annotations.NullMarked;
