package java.security;

import java.util.Properties;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.security.Security")
final class SecurityHooks {

    @Shadow
    private static Properties props;

    @Hook
    static void initialize() {
        initialize();
        if (Android.isOn()) {
            props.setProperty("keystore.type", "BKS");
            props.setProperty("ssl.KeyManagerFactory.algorithm", "PKIX");
            props.setProperty("securerandom.strongAlgorithms", "SHA1PRNG:AndroidOpenSSL");
        }
    }
}
