package java.lang;

import java.lang.invoke.MethodType;
import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.reflect.Caller;

/** Names a frame's method by its record, in place of a MemberName. */
@Patch("java.lang.StackFrameInfo")
final class StackFrameInfoPatch {

    @Shadow
    int bci;

    int method() {
        return ((ClassFrameInfoPatch) (Object) this).method;
    }

    @Replace
    Class<?> declaringClass() {
        return Members.methodOwner(method());
    }

    @Replace
    String getClassName() {
        return isNamedCaller() ? Caller.shownAs.getClassName() : declaringClass().getName();
    }

    @Replace
    String getMethodName() {
        return isNamedCaller() ? Caller.shownAs.getMethodName() : Frames.methodName(method());
    }

    private boolean isNamedCaller() {
        return declaringClass() == Caller.class && Caller.shownAs != null;
    }

    @Replace
    MethodType getMethodType() {
        ((ClassFrameInfo) (Object) this).ensureRetainClassRefEnabled();
        return MethodType.methodType(Members.returnType(method()), Members.parameterTypes(method()));
    }

    @Replace
    String getDescriptor() {
        return Members.methodDescriptor(method());
    }

    @Replace
    boolean isNativeMethod() {
        return Frames.line(method(), bci) == -2;
    }
}
