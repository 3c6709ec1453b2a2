/** The wire format. docs/replication.md describes it. */
@NullMarked
package dev.tactus.net.internal.wire;

import org.jspecify.annotations.NullMarked;
