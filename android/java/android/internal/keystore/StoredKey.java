package android.internal.keystore;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import javax.crypto.SecretKey;

/** What an app holds in place of a key. It shows no bytes. */
@SuppressWarnings("serial")
abstract class StoredKey implements Key {

    final transient KeyEntry entry;

    private StoredKey(KeyEntry entry) {
        this.entry = entry;
    }

    static StoredKey of(KeyEntry entry) {
        return switch (entry.key.getAlgorithm()) {
            case "RSA" -> new Rsa(entry);
            case "EC" -> new Ec(entry);
            default -> new Secret(entry);
        };
    }

    static KeyEntry entryOf(Key key) throws InvalidKeyException {
        if (key instanceof StoredKey stored) return stored.entry;
        throw new InvalidKeyException("Unsupported key: " + (key == null ? null : key.getClass().getName()));
    }

    @Override
    public String getAlgorithm() {
        return entry.key.getAlgorithm();
    }

    @Override
    public String getFormat() {
        return null;
    }

    @Override
    public byte[] getEncoded() {
        return null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StoredKey stored && entry.key.equals(stored.entry.key);
    }

    @Override
    public int hashCode() {
        return entry.settings.keystoreAlias.hashCode();
    }

    private static final class Secret extends StoredKey implements SecretKey {

        Secret(KeyEntry entry) {
            super(entry);
        }
    }

    private static final class Rsa extends StoredKey implements PrivateKey, RSAKey {

        Rsa(KeyEntry entry) {
            super(entry);
        }

        @Override
        public BigInteger getModulus() {
            return ((RSAKey) entry.key).getModulus();
        }

        @Override
        public AlgorithmParameterSpec getParams() {
            return null;
        }
    }

    private static final class Ec extends StoredKey implements PrivateKey, ECKey {

        Ec(KeyEntry entry) {
            super(entry);
        }

        @Override
        public ECParameterSpec getParams() {
            return ((ECKey) entry.key).getParams();
        }
    }
}
