package java.lang.invoke;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.invoke.CallSite")
final class CallSitePatch {

    @Replace
    MethodHandle target;
}
