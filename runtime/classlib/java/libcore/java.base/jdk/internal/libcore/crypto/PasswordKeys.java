package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** The factory of a scheme's keys. */
final class PasswordKeys extends SecretKeyFactorySpi {

    private final PasswordScheme scheme;

    PasswordKeys(PasswordScheme scheme) {
        this.scheme = scheme;
    }

    @Override
    protected SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException {
        if (!(spec instanceof PBEKeySpec password)) throw new InvalidKeySpecException("Invalid KeySpec");
        try {
            return new PasswordKey(scheme, password);
        } catch (GeneralSecurityException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
    }

    @Override
    protected KeySpec engineGetKeySpec(SecretKey key, Class<?> kind) throws InvalidKeySpecException {
        if (key == null || kind != SecretKeySpec.class) throw new InvalidKeySpecException("Invalid KeySpec");
        return new SecretKeySpec(key.getEncoded(), scheme.name());
    }

    @Override
    protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
        if (key == null || !key.getAlgorithm().equalsIgnoreCase(scheme.name())) throw new InvalidKeyException(
            "Key not of type " + scheme.name() + "."
        );
        return new SecretKeySpec(key.getEncoded(), scheme.name());
    }
}
