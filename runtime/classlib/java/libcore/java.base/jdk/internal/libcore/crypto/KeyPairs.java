package jdk.internal.libcore.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;

/** The JDK's generator of key pairs, with Android's default size and OpenSSL's name for the curve P-256. */
final class KeyPairs extends KeyPairGeneratorSpi {

    private final KeyPairGeneratorSpi jdk;

    KeyPairs(String algorithm, int bits) throws NoSuchAlgorithmException {
        jdk = (KeyPairGeneratorSpi) JdkProviders.implementation("KeyPairGenerator", algorithm, null);
        jdk.initialize(bits, new SecureRandom());
    }

    @Override
    public void initialize(int bits, SecureRandom random) {
        jdk.initialize(bits, random);
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, SecureRandom random) throws InvalidAlgorithmParameterException {
        boolean isP256 = spec instanceof ECGenParameterSpec curve && curve.getName().equals("prime256v1");
        jdk.initialize(isP256 ? new ECGenParameterSpec("secp256r1") : spec, random);
    }

    @Override
    public KeyPair generateKeyPair() {
        return jdk.generateKeyPair();
    }
}
