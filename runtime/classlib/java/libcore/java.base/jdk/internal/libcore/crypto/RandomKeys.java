package jdk.internal.libcore.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** Makes keys that are any bytes, in Android's default sizes. */
final class RandomKeys extends KeyGeneratorSpi {

    private final String algorithm;
    private int bits;
    private SecureRandom random;

    RandomKeys(String algorithm, int bits) {
        this.algorithm = algorithm;
        this.bits = bits;
    }

    @Override
    protected void engineInit(SecureRandom random) {
        this.random = random;
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec spec, SecureRandom random)
        throws InvalidAlgorithmParameterException {
        throw new InvalidAlgorithmParameterException(
            spec == null ? "No params provided" : "Unknown param type: " + spec.getClass().getName()
        );
    }

    @Override
    protected void engineInit(int bits, SecureRandom random) {
        if (bits <= 0) throw new InvalidParameterException("Key size must be positive");
        if (algorithm.equals("AES") && bits != 128 && bits != 192 && bits != 256) throw new InvalidParameterException(
            "Key size must be either 128, 192, or 256 bits"
        );
        this.bits = bits;
        this.random = random;
    }

    @Override
    protected SecretKey engineGenerateKey() {
        byte[] key = new byte[Math.ceilDiv(bits, Byte.SIZE)];
        (random == null ? new SecureRandom() : random).nextBytes(key);
        return new SecretKeySpec(key, algorithm);
    }
}
