package dev.tactus.net.quic;

/** Netty, or its native library for this system, cannot be loaded. The message says what to add. */
public final class QuicUnavailableException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    QuicUnavailableException(LinkageError cause) {
        super(
                "QUIC's native library for " + System.getProperty("os.name") + " on " + System.getProperty("os.arch")
                        + " cannot be loaded (" + rootOf(cause) + "); build Tactus on this system, or put"
                        + " io.netty:netty-codec-native-quic with this system's classifier on the class path",
                cause);
    }

    private static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }
}
