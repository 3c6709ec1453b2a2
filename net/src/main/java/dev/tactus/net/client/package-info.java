/** A client's copy of what is near it. A client and its replicas belong to the thread that polls it. Times are in ticks, unless a name says seconds. */
@NullMarked
package dev.tactus.net.client;

import org.jspecify.annotations.NullMarked;
