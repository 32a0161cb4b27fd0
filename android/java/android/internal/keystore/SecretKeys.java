package android.internal.keystore;

import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import javax.crypto.KeyGenerator;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;

/** Makes a key for AES or an HMAC, and keeps it. */
final class SecretKeys extends KeyGeneratorSpi {

    private static final String NEEDS_SPEC =
        "Cannot initialize without a android.security.keystore.KeyGenParameterSpec parameter";

    private final KeyGenerator plain;
    private KeySettings settings;

    SecretKeys(String algorithm) throws NoSuchAlgorithmException {
        plain = KeyGenerator.getInstance(algorithm);
    }

    @Override
    protected void engineInit(SecureRandom random) {
        throw new UnsupportedOperationException(NEEDS_SPEC);
    }

    @Override
    protected void engineInit(int bits, SecureRandom random) {
        throw new UnsupportedOperationException(NEEDS_SPEC);
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec spec, SecureRandom random)
        throws InvalidAlgorithmParameterException {
        if (!(spec instanceof KeyGenParameterSpec given)) throw new InvalidAlgorithmParameterException(NEEDS_SPEC);
        given.settings().checkUser();
        boolean encrypts = (given.getPurposes() & KeyProperties.PURPOSE_ENCRYPT) != 0;
        if (encrypts && given.isRandomizedEncryptionRequired() && List.of(given.getBlockModes()).contains("ECB")) {
            throw new InvalidAlgorithmParameterException(
                "Randomized encryption (IND-CPA) required but may be violated by block mode: ECB"
            );
        }
        try {
            if (given.getKeySize() != -1) plain.init(given.getKeySize());
        } catch (InvalidParameterException e) {
            throw new InvalidAlgorithmParameterException(e.getMessage());
        }
        settings = given.settings();
    }

    @Override
    protected SecretKey engineGenerateKey() {
        if (settings == null) throw new IllegalStateException("Not initialized");
        settings.checkHardware();
        KeyEntry entry = new KeyEntry(settings, plain.generateKey(), List.of(), KeyProperties.ORIGIN_GENERATED);
        KeyFiles.write(entry);
        return (SecretKey) StoredKey.of(entry);
    }
}
