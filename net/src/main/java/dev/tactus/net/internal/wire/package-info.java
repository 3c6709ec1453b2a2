/** The wire format. docs/protocol.md describes it. */
@NullMarked
package dev.tactus.net.internal.wire;

import org.jspecify.annotations.NullMarked;
