package dev.tactus.net.quic;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.EdECPublicKey;
import java.security.spec.ECFieldFp;
import java.security.spec.EllipticCurve;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the private half of a certificate's key, and checks that the two belong together. Otherwise a server would start, and every handshake fail. */
final class KeyPairs {
    private static final Pattern PKCS8 = Pattern.compile("-----BEGIN PRIVATE KEY-----([\\w+/=\\s]+)-----END");
    private static final Set<Integer> CURVE_BITS = Set.of(256, 384, 521);
    private static final String MISMATCH =
            "the key does not match the certificate; give the key that the certificate was made with";

    private KeyPairs() {}

    /** Netty's own reader knows no Ed25519. */
    static PrivateKey readPem(String text, PublicKey certified) throws GeneralSecurityException {
        Matcher block = PKCS8.matcher(text);
        if (!block.find()) {
            throw new InvalidKeyException("expected an unencrypted PKCS #8 key, which starts with BEGIN PRIVATE KEY;"
                    + " convert it with \"openssl pkey -in KEY -out NEW\"");
        }
        try {
            return KeyFactory.getInstance(certified.getAlgorithm())
                    .generatePrivate(
                            new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(block.group(1))));
        } catch (InvalidKeySpecException | IllegalArgumentException otherKind) {
            throw new InvalidKeyException(MISMATCH, otherKind);
        }
    }

    static void requireMatch(PrivateKey key, PublicKey certified) throws GeneralSecurityException {
        if (!verifies(Signature.getInstance(signatureFor(certified)), key, certified)) {
            throw new InvalidKeyException(MISMATCH);
        }
    }

    private static boolean verifies(Signature signature, PrivateKey key, PublicKey certified) {
        byte[] probe = "tactus".getBytes(StandardCharsets.UTF_8);
        try {
            signature.initSign(key);
            signature.update(probe);
            byte[] signed = signature.sign();
            signature.initVerify(certified);
            signature.update(probe);
            return signature.verify(signed);
        } catch (InvalidKeyException | SignatureException otherSize) {
            return false;
        }
    }

    private static String signatureFor(PublicKey key) throws InvalidKeyException {
        if (key.getAlgorithm().equals("RSA")) {
            return "SHA256withRSA";
        }
        if (key instanceof ECPublicKey elliptic && isNistCurve(elliptic)) {
            return "SHA256withECDSA";
        }
        if (key instanceof EdECPublicKey edwards
                && edwards.getParams().getName().equals("Ed25519")) {
            return "Ed25519";
        }
        throw new InvalidKeyException("QUIC cannot use this kind of " + key.getAlgorithm()
                + " key; make one of Ed25519, RSA, or ECDSA on P-256, P-384 or P-521");
    }

    /** Other curves have these sizes too, but only NIST's have a = -3. */
    private static boolean isNistCurve(ECPublicKey key) {
        EllipticCurve curve = key.getParams().getCurve();
        return curve.getField() instanceof ECFieldFp field
                && CURVE_BITS.contains(field.getFieldSize())
                && field.getP().subtract(curve.getA()).equals(BigInteger.valueOf(3));
    }
}
