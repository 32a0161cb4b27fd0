package android.internal.keystore;

import android.security.keystore.KeyProperties;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.Mac;
import javax.crypto.MacSpi;

/** Checks that a stored key allows an HMAC, and has Conscrypt make it with the key's bytes. */
final class StoredKeyMac extends MacSpi {

    private final Mac plain;

    StoredKeyMac(String algorithm) throws GeneralSecurityException {
        plain = Mac.getInstance(algorithm, "AndroidOpenSSL");
    }

    @Override
    protected void engineInit(Key key, AlgorithmParameterSpec spec)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        KeyEntry entry = StoredKey.entryOf(key);
        KeyEntry.require(plain.getAlgorithm(), new String[] { key.getAlgorithm() }, "digest");
        entry.beginUse(KeyProperties.PURPOSE_SIGN);
        plain.init(entry.key, spec);
    }

    @Override
    protected int engineGetMacLength() {
        return plain.getMacLength();
    }

    @Override
    protected void engineUpdate(byte input) {
        plain.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        plain.update(input, offset, length);
    }

    @Override
    protected byte[] engineDoFinal() {
        return plain.doFinal();
    }

    @Override
    protected void engineReset() {
        plain.reset();
    }
}
