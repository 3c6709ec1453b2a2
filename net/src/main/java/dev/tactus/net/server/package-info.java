/** The server's side of replication. Use a server on its world's thread. */
@NullMarked
package dev.tactus.net.server;

import org.jspecify.annotations.NullMarked;
