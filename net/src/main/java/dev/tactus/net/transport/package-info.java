/** What carries messages between a server and its clients, and a simulated network. */
@NullMarked
package dev.tactus.net.transport;

import org.jspecify.annotations.NullMarked;
