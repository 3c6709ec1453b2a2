/** The server's side of replication. */
@NullMarked
package dev.tactus.net.server;

import org.jspecify.annotations.NullMarked;
