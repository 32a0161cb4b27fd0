package android.internal.keystore;

import android.security.KeyPairGeneratorSpec;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;

/** Makes a pair of keys, and keeps it with a certificate that it has signed itself. */
@SuppressWarnings("deprecation")
final class KeyPairs extends KeyPairGeneratorSpi {

    private static final String NEEDS_SPEC =
        "KeyGenParameterSpec or KeyPairGeneratorSpec required to initialize this KeyPairGenerator";

    private KeyPairGenerator plain;
    private KeySettings settings;

    KeyPairs(String algorithm) throws NoSuchAlgorithmException {
        plain = KeyPairGenerator.getInstance(algorithm);
    }

    @Override
    public void initialize(int bits, SecureRandom random) {
        throw new IllegalArgumentException(NEEDS_SPEC);
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, SecureRandom random) throws InvalidAlgorithmParameterException {
        KeySettings given = spec instanceof KeyGenParameterSpec modern ? modern.settings() : null;
        try {
            if (spec instanceof KeyPairGeneratorSpec old) {
                given = old.settings();
                if (old.getKeyType() != null) plain = KeyPairGenerator.getInstance(old.getKeyType());
            }
            if (given == null) throw new InvalidAlgorithmParameterException(NEEDS_SPEC);
            given.checkUser();
            if (given.algorithmParameterSpec != null) plain.initialize(given.algorithmParameterSpec);
            else if (given.keySize != -1) plain.initialize(given.keySize);
        } catch (NoSuchAlgorithmException | InvalidParameterException e) {
            throw new InvalidAlgorithmParameterException(e);
        }
        settings = given;
    }

    @Override
    public KeyPair generateKeyPair() {
        if (settings == null) throw new IllegalStateException("Not initialized");
        settings.checkHardware();
        KeyPair pair = plain.generateKeyPair();
        KeyEntry entry = new KeyEntry(
            settings,
            pair.getPrivate(),
            List.of(SelfSigned.certificate(pair, settings)),
            KeyProperties.ORIGIN_GENERATED
        );
        KeyFiles.write(entry);
        return new KeyPair(pair.getPublic(), (PrivateKey) StoredKey.of(entry));
    }
}
