package android.internal.keystore;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;

/** A service whose implementation a function makes from its name. */
final class MadeService extends Provider.Service {

    interface Maker {
        Object make(String algorithm) throws GeneralSecurityException;
    }

    private final Maker maker;

    MadeService(Provider provider, String type, String algorithm, Maker maker) {
        super(provider, type, algorithm, MadeService.class.getName(), null, null);
        this.maker = maker;
    }

    @Override
    public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
        try {
            return maker.make(getAlgorithm());
        } catch (GeneralSecurityException e) {
            throw new NoSuchAlgorithmException(e);
        }
    }

    @Override
    public boolean supportsParameter(Object key) {
        return key instanceof StoredKey;
    }
}
