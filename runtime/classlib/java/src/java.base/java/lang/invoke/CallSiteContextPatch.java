package java.lang.invoke;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** No compiled code depends on a call site's target, so there is nothing to clean up after one. */
@Patch("java.lang.invoke.MethodHandleNatives$CallSiteContext")
final class CallSiteContextPatch {

    @Replace
    static MethodHandleNatives.CallSiteContext make(CallSite site) {
        return null;
    }
}
