package sun.security.jca;

import java.security.Provider;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("sun.security.jca.ProviderList")
final class ProviderListPatch {

    @Shadow
    private native Provider getInstalled(String name);

    @Replace(keepAs = "getInstalled")
    public Provider getProvider(String name) {
        Provider installed = getInstalled(name);
        boolean isAndroids = "BC".equals(name) || "AndroidOpenSSL".equals(name);
        return installed == null && isAndroids && Android.isOn()
            ? new AndroidProvider(name, (ProviderList) (Object) this)
            : installed;
    }
}
