package android.internal.keystore;

import android.security.keystore.KeyProperties;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;

/** Checks that a stored key allows a kind of signature, and has Conscrypt make it with the key's bytes. */
final class StoredKeySignature extends SignatureSpi {

    private final String algorithm;
    private final Signature plain;

    StoredKeySignature(String algorithm) throws GeneralSecurityException {
        this.algorithm = algorithm;
        plain = Signature.getInstance(algorithm, "AndroidOpenSSL");
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
        KeyEntry entry = StoredKey.entryOf(key);
        String digest = algorithm.substring(0, algorithm.indexOf("with")).replace("SHA", "SHA-");
        KeyEntry.require(digest, entry.settings.digests, "digest");
        if (algorithm.contains("RSA")) KeyEntry.require(
            algorithm.endsWith("PSS") ? "PSS" : "PKCS1",
            entry.settings.signaturePaddings,
            "padding mode"
        );
        entry.beginUse(KeyProperties.PURPOSE_SIGN);
        plain.initSign((PrivateKey) entry.key);
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
        plain.initVerify(key);
    }

    @Override
    protected void engineUpdate(byte input) throws SignatureException {
        plain.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) throws SignatureException {
        plain.update(input, offset, length);
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
        return plain.sign();
    }

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
        return plain.verify(signature);
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
        throw new InvalidParameterException(name);
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
        throw new InvalidParameterException(name);
    }
}
