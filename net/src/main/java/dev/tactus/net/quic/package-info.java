/** The QUIC transport. It needs Netty's netty-codec-native-quic, which a host adds itself. */
@NullMarked
package dev.tactus.net.quic;

import org.jspecify.annotations.NullMarked;
