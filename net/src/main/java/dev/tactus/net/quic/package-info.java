/** The QUIC transport. It needs Netty's netty-codec-native-quic, which a host adds itself. The network has a thread of its own, and each transport belongs to the thread that polls it. */
@NullMarked
package dev.tactus.net.quic;

import org.jspecify.annotations.NullMarked;
