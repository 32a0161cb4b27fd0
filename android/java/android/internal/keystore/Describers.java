package android.internal.keystore;

import android.security.keystore.KeyInfo;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;

/** The factories of the key store. They make no keys, and only give the KeyInfo of one. */
final class Describers {

    private static final String USE_GENERATOR =
        "To make a key in Android Keystore, use a generator with a KeyGenParameterSpec";

    private Describers() {}

    private static KeyInfo describe(Key key, Class<?> kind) throws InvalidKeySpecException {
        if (!(key instanceof StoredKey stored)) throw new InvalidKeySpecException(
            "Only Android KeyStore keys are supported"
        );
        if (kind != KeyInfo.class) throw new InvalidKeySpecException(
            "Key material export of Android KeyStore keys is not supported"
        );
        KeySettings settings = stored.entry.settings.clone();
        settings.keySize = stored.entry.bits();
        if (settings.digests == null) settings.digests = new String[0];
        return new KeyInfo(settings, stored.entry.origin);
    }

    private static <K extends Key> K requireStored(K key) throws InvalidKeyException {
        StoredKey.entryOf(key);
        return key;
    }

    static final class OfSecretKeys extends SecretKeyFactorySpi {

        @Override
        protected SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException {
            throw new InvalidKeySpecException(USE_GENERATOR);
        }

        @Override
        protected KeySpec engineGetKeySpec(SecretKey key, Class<?> kind) throws InvalidKeySpecException {
            return describe(key, kind);
        }

        @Override
        protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
            return requireStored(key);
        }
    }

    static final class OfPrivateKeys extends KeyFactorySpi {

        @Override
        protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
            throw new InvalidKeySpecException(USE_GENERATOR);
        }

        @Override
        protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
            throw new InvalidKeySpecException(USE_GENERATOR);
        }

        @Override
        protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> kind) throws InvalidKeySpecException {
            return kind.cast(describe(key, kind));
        }

        @Override
        protected Key engineTranslateKey(Key key) throws InvalidKeyException {
            return requireStored(key);
        }
    }
}
