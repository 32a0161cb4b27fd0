package java.lang;

import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** A frame that is known by its class alone. The JDK's version would start java.lang.invoke. */
@Patch("java.lang.ClassFrameInfo")
final class ClassFrameInfoPatch {

    /** The record of the frame's method. */
    int method;

    @Replace(name = "<clinit>")
    static void initialize() {}

    @Replace
    Class<?> declaringClass() {
        return Members.methodOwner(method);
    }

    @Replace
    boolean isCallerSensitive() {
        return Members.isCallerSensitive(method);
    }

    /** A walk is never given a hidden frame. */
    @Replace
    boolean isHidden() {
        return false;
    }
}
