package jdk.internal.libcore.crypto;

import java.lang.reflect.Constructor;
import java.security.Provider;
import java.security.ProviderException;
import jdk.internal.libcore.Callers;

/** The providers of a device, in its order. */
public final class AndroidProviders {

    private AndroidProviders() {}

    public static Provider[] all() {
        Conscrypt conscrypt = new Conscrypt();
        return new Provider[] {
            networkSecurity(),
            conscrypt,
            certPaths(),
            (Provider) ofFramework("android.internal.keystore.OperationsProvider"),
            new BouncyCastle(conscrypt),
            new Harmony(),
            (Provider) ofFramework("android.internal.keystore.KeysProvider")
        };
    }

    /** Makes an object of a class of the framework, which is built after the library. */
    static Object ofFramework(String className, Object... arguments) {
        try {
            Constructor<?> constructor = Class.forName(className, true, null).getConstructors()[0];
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new ProviderException(e);
        }
    }

    private static Provider networkSecurity() {
        ListedProvider provider = new ListedProvider("AndroidNSSP", "1.0", "Android Network Security Policy Provider");
        provider.addJdks("TrustManagerFactory", "PKIX X509");
        return provider;
    }

    private static Provider certPaths() {
        ListedProvider provider = new ListedProvider(
            "CertPathProvider",
            "1.0",
            "Provider of CertPathBuilder and CertPathVerifier"
        );
        provider.addJdks("CertPathBuilder", "PKIX");
        provider.addJdks("CertPathValidator", "PKIX");
        return provider;
    }

    @SuppressWarnings("serial")
    private static final class Harmony extends ListedProvider {

        Harmony() {
            super("HarmonyJSSE", "1.0", "Harmony JSSE Provider");
            addJdks("KeyManagerFactory", "PKIX X509", "NewSunX509");
            addJdks("TrustManagerFactory", "PKIX X509");
            add("KeyStore", "AndroidCAStore", (name, parameter) -> new BksKeyStore()); // It trusts no authority.
        }

        /** As the last to be asked, it gives the JDK's code those of its own algorithms that Android lacks. */
        @Override
        public Service getService(String type, String algorithm) {
            Service service = super.getService(type, algorithm);
            return service == null && Callers.isSecurityCode() ? JdkProviders.find(type, algorithm) : service;
        }
    }
}
