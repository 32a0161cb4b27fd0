package java.security;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.Callers;

@Patch("java.security.KeyStore")
final class KeyStoreHooks {

    /** The JDK's TLS reads its own files, which are not in Android's format. */
    @Hook
    static String getDefaultType() {
        return Android.isOn() && Callers.isSecurityCode() ? "pkcs12" : getDefaultType();
    }
}
