package jdk.internal.libcore;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;

/** Tells who has called. The JDK's own code keeps OpenJDK's answers where it relies on them. */
public final class Callers {

    private Callers() {}

    /** Returns the names of the classes of the library and the framework that lie on the stack above the app's. */
    private static List<String> libraryFrames() {
        List<String> names = new ArrayList<>();
        int[] trace = Frames.current();
        for (int i = 0; i < trace.length; i += 2) {
            Class<?> c = Members.methodOwner(trace[i]);
            if (c.getClassLoader() != null) break;
            names.add(c.getName());
        }
        return names;
    }

    /** Reports whether the JDK's own ciphers, key stores or TLS are asking. */
    public static boolean isSecurityCode() {
        for (String name : libraryFrames()) {
            boolean isInternal = name.startsWith("sun.security.") || name.startsWith("com.sun.crypto.");
            if (isInternal && !name.startsWith("sun.security.jca.")) return true;
        }
        return false;
    }

    /** Reports whether the pattern that is being compiled is the library's or the framework's own. */
    public static boolean isLibraryPattern() {
        List<String> relays = List.of(
            "java.util.regex.",
            "java.lang.",
            "jdk.internal.libcore.",
            "jdk.internal.reflect."
        );
        for (String name : libraryFrames()) {
            if (relays.stream().noneMatch(name::startsWith)) return true;
        }
        return false;
    }
}
