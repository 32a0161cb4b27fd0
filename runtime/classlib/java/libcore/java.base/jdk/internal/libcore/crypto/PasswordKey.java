package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.PBEKeySpec;

/** A password. Given a salt, its encoding is the key that its scheme derives; the JDK's would be the password. */
@SuppressWarnings("serial")
final class PasswordKey implements PBEKey {

    final PasswordScheme scheme;
    private final char[] password;
    private final byte[] salt;
    private final int rounds;
    /** The key and then the IV, or null if there is no salt. */
    private final byte[] derived;

    PasswordKey(PasswordScheme scheme, PBEKeySpec spec) throws GeneralSecurityException {
        this.scheme = scheme;
        password = spec.getPassword();
        salt = spec.getSalt();
        rounds = spec.getIterationCount();
        int length = scheme.keyBytes() != 0 ? scheme.keyBytes() : spec.getKeyLength() / Byte.SIZE;
        if (scheme.keyBytes() == 0 && (salt == null || length == 0)) throw new InvalidKeySpecException(
            "a salt and a key length are required"
        );
        derived = salt == null ? null : scheme.derive(password, salt, rounds, length);
    }

    /** Returns the key and then the IV, or null if there is no salt. */
    byte[] derived() {
        return derived;
    }

    @Override
    public String getAlgorithm() {
        return scheme.name();
    }

    @Override
    public String getFormat() {
        return "RAW";
    }

    @Override
    public byte[] getEncoded() {
        return derived == null ? scheme.encode(password) : Arrays.copyOf(derived, derived.length - scheme.ivBytes());
    }

    @Override
    public char[] getPassword() {
        return password.clone();
    }

    @Override
    public byte[] getSalt() {
        return salt == null ? null : salt.clone();
    }

    @Override
    public int getIterationCount() {
        return rounds;
    }
}
