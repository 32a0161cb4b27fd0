package sun.security.jca;

import java.security.Provider;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.crypto.AndroidProviders;
import jdk.internal.libcore.crypto.JdkProviders;

@Patch("sun.security.jca.ProviderList")
final class ProviderListHooks {

    @Hook
    static ProviderList fromSecurityProperties() {
        return Android.isOn() ? ProviderList.newList(AndroidProviders.all()) : fromSecurityProperties();
    }

    /** The JDK's code asks for its own providers by name, though Android does not list them. */
    @Hook
    Provider getProvider(String name) {
        Provider listed = getProvider(name);
        return listed == null && Android.isOn() ? JdkProviders.named(name) : listed;
    }
}
