package java.lang;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.StackTraces;
import jdk.internal.reflect.Caller;

@Patch("java.lang.StackTraceElement")
public final class StackTraceElementPatch {

    @Shadow
    private Class<?> declaringClassObject;

    @Shadow
    private String classLoaderName, moduleName, moduleVersion;

    @Shadow
    private native void computeFormat();

    /** Describes a trace in the form of {@link Frames}. */
    public static StackTraceElement[] describe(int[] trace) {
        StackTraceElement[] elements = new StackTraceElement[trace.length / 2];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = describe(trace[2 * i], trace[2 * i + 1]);
        }
        return Android.isOn() ? StackTraces.asOnArt(elements) : elements;
    }

    static StackTraceElement describe(int method, int pc) {
        Class<?> c = Members.methodOwner(method);
        if (c == Caller.class && Caller.shownAs != null) {
            return Caller.shownAs;
        }
        StackTraceElement element = new StackTraceElement(
            c.getName(),
            Frames.methodName(method),
            Frames.sourceFile(c),
            Frames.line(method, pc)
        );
        StackTraceElementPatch hidden = (StackTraceElementPatch) (Object) element;
        Module module = c.getModule();
        if (module != null && module.isNamed()) {
            hidden.moduleName = module.getName();
            hidden.moduleVersion = module.getDescriptor().rawVersion().orElse(null);
        }
        hidden.classLoaderName = c.getClassLoader0() == null ? null : c.getClassLoader0().name();
        hidden.declaringClassObject = c;
        hidden.computeFormat();
        return element;
    }

    @Replace
    static StackTraceElement[] of(Object backtrace, int depth) {
        return describe((int[]) backtrace);
    }

    @Replace
    static StackTraceElement of(StackFrameInfo frame) {
        StackFrameInfoPatch hidden = (StackFrameInfoPatch) (Object) frame;
        return describe(hidden.method(), hidden.bci);
    }

    /** A trace leaves out the version of a module that is part of the library. */
    @Replace
    static boolean isHashedInJavaBase(Module module) {
        return module == null || module.getLayer() == ModuleLayer.boot();
    }
}
