package java.lang;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.SecurityManager")
final class SecurityManagerPatch {

    /** Logging libraries subclass SecurityManager for this alone. */
    @Replace
    Class<?>[] getClassContext() {
        int[] trace = Frames.current();
        List<Class<?>> classes = new ArrayList<>();
        for (int i = 2; i < trace.length; i += 2) {
            Class<?> c = Members.methodOwner(trace[i]);
            if (c != Method.class && !c.getPackageName().equals("jdk.internal.reflect")) {
                classes.add(c);
            }
        }
        return classes.toArray(new Class<?>[0]);
    }
}
