package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.PublicKey;
import java.security.interfaces.RSAPrivateKey;
import java.util.List;
import sun.security.util.KnownOIDs;

/** A provider whose services are given as lists, such as "MD5, SHA-1 SHA1 SHA": names, each with its aliases. */
@SuppressWarnings("serial")
class ListedProvider extends Provider {

    /** Makes the implementation of an algorithm. */
    interface Maker {
        Object make(String algorithm, Object parameter) throws GeneralSecurityException;
    }

    ListedProvider(String name, String version, String info) {
        super(name, version, info);
    }

    final void add(String type, String list, Maker maker) {
        for (String entry : list.split(",")) {
            List<String> names = List.of(entry.strip().split(" "));
            putService(new Listed(this, type, names.get(0), names.subList(1, names.size()), maker));
        }
    }

    /** Adds services that the JDK has under the same names, and that behave alike. */
    final void addJdks(String type, String list) {
        add(type, list, (algorithm, parameter) -> JdkProviders.implementation(type, algorithm, parameter));
    }

    /** Adds one that the JDK has under another name. */
    final void addJdks(String type, String names, String jdkName) {
        add(type, names, (algorithm, parameter) -> JdkProviders.implementation(type, jdkName, parameter));
    }

    /** An algorithm can also be named by its object identifier. */
    @Override
    public Service getService(String type, String algorithm) {
        Service service = super.getService(type, algorithm);
        if (service != null || algorithm.indexOf('.') < 0) return service;
        KnownOIDs known = KnownOIDs.findMatch(algorithm.startsWith("OID.") ? algorithm.substring(4) : algorithm);
        return known == null ? null : super.getService(type, known.stdName());
    }

    private static final class Listed extends Service {

        private final Maker maker;

        Listed(Provider provider, String type, String algorithm, List<String> aliases, Maker maker) {
            super(provider, type, algorithm, Listed.class.getName(), aliases, null);
            this.maker = maker;
        }

        @Override
        public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            try {
                return maker.make(getAlgorithm(), parameter);
            } catch (NoSuchAlgorithmException e) {
                throw e;
            } catch (GeneralSecurityException e) {
                throw new NoSuchAlgorithmException(getAlgorithm(), e);
            }
        }

        /** A key that does not show its bytes is for the key store's own provider. */
        @Override
        public boolean supportsParameter(Object parameter) {
            return (
                !(parameter instanceof Key key) ||
                key.getFormat() != null ||
                key instanceof RSAPrivateKey ||
                key instanceof PublicKey
            );
        }
    }
}
