package jdk.internal.reflect;

import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.reflect.Reflection")
final class ReflectionPatch {

    /** The JDK parses the method's annotations, and so generates a proxy class for each. */
    @Replace
    static boolean isCallerSensitive(Method method) {
        return Members.isCallerSensitive(((MethodPatch) (Object) method).slot);
    }
}
