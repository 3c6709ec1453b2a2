/** Decides what each client is sent, and writes its datagrams. */
@NullMarked
package dev.tactus.net.internal.session;

import org.jspecify.annotations.NullMarked;
