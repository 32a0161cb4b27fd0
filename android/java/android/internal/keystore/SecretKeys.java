package android.internal.keystore;

import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.KeyGenerator;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;

/** Makes a key for AES or an HMAC, and keeps it. */
final class SecretKeys extends KeyGeneratorSpi {

    private static final String NEEDS_SPEC =
        "Cannot initialize without a android.security.keystore.KeyGenParameterSpec parameter";

    private static final String HMAC = "Hmac";

    private final KeyGenerator plain;
    private KeySettings settings;

    SecretKeys(String algorithm) throws NoSuchAlgorithmException {
        // With its provider named, a generator that refuses a size does not go on to try this one.
        Provider provider = KeyGenerator.getInstance(algorithm).getProvider();
        plain = KeyGenerator.getInstance(algorithm, provider);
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
        KeySettings asked = given.settings().clone();
        requireAmong(asked.blockModes, "block mode", "ECB", "CBC", "CTR", "GCM");
        requireAmong(asked.encryptionPaddings, "padding", "NoPadding", "PKCS7Padding", "PKCS1Padding", "OAEPPadding");
        requireAmong(asked.signaturePaddings, "signature padding");
        if (plain.getAlgorithm().startsWith(HMAC)) settleDigest(asked);
        if (asked.keySize != -1 && asked.keySize % Byte.SIZE != 0) throw new InvalidAlgorithmParameterException(
            "A key's size must be whole bytes"
        );
        if (asked.digests != null) requireAmong(asked.digests, "digest", KeySettings.unrestricted().digests);
        try {
            if (given.getKeySize() != -1) plain.init(given.getKeySize(), random);
        } catch (InvalidParameterException e) {
            throw new InvalidAlgorithmParameterException(e.getMessage());
        }
        settings = asked;
    }

    private static void requireAmong(String[] names, String kind, String... known)
        throws InvalidAlgorithmParameterException {
        for (String name : names) {
            if (Stream.of(known).noneMatch(name::equalsIgnoreCase)) throw new InvalidAlgorithmParameterException(
                "A secret key cannot have the " + kind + " " + name
            );
        }
    }

    /** The key of an HMAC has exactly the digest that its algorithm names. */
    private void settleDigest(KeySettings asked) throws InvalidAlgorithmParameterException {
        String digest = plain.getAlgorithm().substring(HMAC.length()).replace("SHA", "SHA-");
        if (asked.digests == null) asked.digests = new String[] { digest };
        if (
            asked.digests.length != 1 || !digest.equalsIgnoreCase(asked.digests[0])
        ) throw new InvalidAlgorithmParameterException("The key's only digest must be " + digest);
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
