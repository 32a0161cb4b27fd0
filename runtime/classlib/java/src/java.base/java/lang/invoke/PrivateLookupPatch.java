package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.invoke.MethodHandles")
public final class PrivateLookupPatch {

    /** The JDK opens sun.misc to all. A class defined through a lookup there would be trusted as the library's own. */
    @Replace(keepAs = "privateLookupInOpen")
    static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        Lookup lookup = privateLookupInOpen(target, caller);
        if (target.getClassLoader() == null && caller.lookupClass().getClassLoader() != null) {
            throw new IllegalAccessException(
                target.getName() + " belongs to the class library, which is closed to private lookups"
            );
        }
        return lookup;
    }

    @Shadow
    private static native Lookup privateLookupInOpen(Class<?> target, Lookup caller) throws IllegalAccessException;

    /** Returns the lookup that a class would get for itself. */
    @Shadow
    public static native Lookup lookup(Class<?> caller);
}
