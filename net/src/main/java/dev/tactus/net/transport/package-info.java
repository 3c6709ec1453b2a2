/** What carries messages between a server and its clients, and a simulated network. A transport belongs to the thread that polls it. */
@NullMarked
package dev.tactus.net.transport;

import org.jspecify.annotations.NullMarked;
