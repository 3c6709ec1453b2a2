package dev.tactus.scenarios.formats.text;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Socket addresses as people type them. */
public final class Addresses {
    private Addresses() {}

    /** The host and port by which this machine reaches a socket that listens here. */
    public static String reachable(InetSocketAddress bound) {
        InetAddress host =
                bound.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound.getAddress();
        return (host instanceof Inet6Address ? "[" + host.getHostAddress() + "]" : host.getHostAddress()) + ":"
                + bound.getPort();
    }
}
