package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** RC4 and ChaCha20. Android's ChaCha20 takes a bare nonce, and counts blocks from zero. */
final class StreamCipher extends ForwardingCipher {

    private static final int NONCE = 12;

    private final String jdkName;
    private byte[] nonce;

    StreamCipher(String name) throws GeneralSecurityException {
        jdkName = switch (name) {
            case "ARC4" -> "RC4";
            case "ChaCha20" -> name;
            default -> "ChaCha20-Poly1305";
        };
        jdk = JdkProviders.cipher(jdkName);
    }

    @Override
    void start(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException {
        jdk = JdkProviders.cipher(jdkName); // The JDK's would refuse the last key and nonce.
        if (jdkName.equals("RC4")) {
            jdk.init(direction(), repeated(relabelled(key, jdkName).getEncoded()), spec, random);
            return;
        }
        if (spec instanceof IvParameterSpec iv && iv.getIV().length == NONCE) {
            nonce = iv.getIV();
        } else if (spec == null && isEncrypting) {
            nonce = new SecureRandom().generateSeed(NONCE);
        } else {
            throw new InvalidAlgorithmParameterException("IV must be 12 bytes long");
        }
        spec = jdkName.equals("ChaCha20") ? new ChaCha20ParameterSpec(nonce, 0) : new IvParameterSpec(nonce);
        jdk.init(direction(), relabelled(key, "ChaCha20"), spec, random);
    }

    /** The JDK takes no key under 40 bits. RC4 goes round and round its key, so a repeated one is the same. */
    private static Key repeated(byte[] key) {
        while (key.length < 5) key = joined(key, key);
        return new SecretKeySpec(key, "RC4");
    }

    @Override
    protected byte[] engineGetIV() {
        return nonce == null ? null : nonce.clone();
    }
}
