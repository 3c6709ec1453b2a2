package dev.tactus.net.quic;

import io.netty.handler.codec.quic.BoringSSLContextOption;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import java.util.Map;

/** The TLS settings of both ends. By Netty's defaults, neither end would take an Ed25519 key. */
final class Tls {
    private static final String PROTOCOL = "tactus";

    private Tls() {}

    /** Netty looks a key up by the names of TLS 1.2's key exchanges, and a server has only the one. */
    static QuicSslContext forServer(Identity identity) {
        String type = identity.keyType();
        return built(QuicSslContextBuilder.forServer(identity.keys(), Identity.PASSWORD)
                .option(BoringSSLContextOption.SERVER_KEY_TYPES, Map.of("ECDHE_ECDSA", type, "ECDHE_RSA", type)));
    }

    static QuicSslContext forClient(String pin) {
        return built(QuicSslContextBuilder.forClient()
                .trustManager(FingerprintTrustManagerFactory.builder("SHA-256")
                        .fingerprints(pin)
                        .build())
                .endpointIdentificationAlgorithm(null));
    }

    private static QuicSslContext built(QuicSslContextBuilder builder) {
        String[] signatures = {
            "ed25519",
            "ecdsa_secp256r1_sha256",
            "ecdsa_secp384r1_sha384",
            "ecdsa_secp521r1_sha512",
            "rsa_pss_rsae_sha256",
            "rsa_pss_rsae_sha384",
            "rsa_pss_rsae_sha512"
        };
        return builder.option(BoringSSLContextOption.SIGNATURE_ALGORITHMS, signatures)
                .applicationProtocols(PROTOCOL)
                .build();
    }
}
