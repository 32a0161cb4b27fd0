package java.lang;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ReflectAccessPatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/**
 * Finds a member even when another member of its class names a missing type, as ART does. The JDK
 * makes all members at once, and an app's classes name the absent Android framework everywhere.
 */
@Patch("java.lang.Class")
final class MemberLookupPatch {

    @Shadow
    private native Method getMethodAmongAll(String name, Class<?>[] types);

    @Shadow
    private native Method getDeclaredMethodAmongAll(String name, Class<?>[] types) throws NoSuchMethodException;

    @Shadow
    private native Constructor<?> getConstructorAmongAll(Class<?>[] types, int which) throws NoSuchMethodException;

    @Shadow
    private native Field getFieldAmongAll(String name);

    @Shadow
    private native Field getDeclaredFieldAmongAll(String name) throws NoSuchFieldException;

    @Shadow
    private native String methodToString(String name, Class<?>[] types);

    @Shadow
    private static native jdk.internal.reflect.ReflectionFactory getReflectionFactory();

    @Replace(keepAs = "getMethodAmongAll")
    Method getMethod0(String name, Class<?>[] types) {
        try {
            return getMethodAmongAll(name, types);
        } catch (NoClassDefFoundError missing) {
            if (declared(name, types) instanceof Method own && Modifier.isPublic(own.getModifiers())) {
                return own;
            }
            for (Class<?> supertype : supertypes(true)) {
                Method inherited = ((MemberLookupPatch) (Object) supertype).getMethod0(name, types);
                if (inherited != null && !(supertype.isInterface() && Modifier.isStatic(inherited.getModifiers()))) {
                    return inherited;
                }
            }
            return null;
        }
    }

    @Replace(keepAs = "getDeclaredMethodAmongAll")
    Method getDeclaredMethod(String name, Class<?>[] types) throws NoSuchMethodException {
        try {
            return getDeclaredMethodAmongAll(name, types);
        } catch (NoClassDefFoundError missing) {
            if (declared(name, types) instanceof Method own) {
                return getReflectionFactory().copyMethod(own);
            }
            throw new NoSuchMethodException(methodToString(name, types));
        }
    }

    @Replace(keepAs = "getConstructorAmongAll")
    Constructor<?> getConstructor0(Class<?>[] types, int which) throws NoSuchMethodException {
        try {
            return getConstructorAmongAll(types, which);
        } catch (NoClassDefFoundError missing) {
            if (
                declared("<init>", types) instanceof Constructor<?> own &&
                (which == Member.DECLARED || Modifier.isPublic(own.getModifiers()))
            ) {
                return own;
            }
            throw new NoSuchMethodException(methodToString("<init>", types));
        }
    }

    @Replace(keepAs = "getFieldAmongAll")
    Field getField0(String name) {
        try {
            return getFieldAmongAll(name);
        } catch (NoClassDefFoundError missing) {
            Field own = ReflectAccessPatch.field((Class<?>) (Object) this, name);
            if (own != null && Modifier.isPublic(own.getModifiers())) {
                return own;
            }
            for (Class<?> supertype : supertypes(false)) {
                Field inherited = ((MemberLookupPatch) (Object) supertype).getField0(name);
                if (inherited != null) {
                    return inherited;
                }
            }
            return null;
        }
    }

    @Replace(keepAs = "getDeclaredFieldAmongAll")
    Field getDeclaredField(String name) throws NoSuchFieldException {
        try {
            return getDeclaredFieldAmongAll(name);
        } catch (NoClassDefFoundError missing) {
            Field own = ReflectAccessPatch.field((Class<?>) (Object) this, name);
            if (own == null) {
                throw new NoSuchFieldException(name);
            }
            return getReflectionFactory().copyField(own);
        }
    }

    private Executable declared(String name, Class<?>[] types) {
        return ReflectAccessPatch.executable((Class<?>) (Object) this, name, types == null ? new Class<?>[0] : types);
    }

    private List<Class<?>> supertypes(boolean superclassFirst) {
        Class<?> self = (Class<?>) (Object) this;
        List<Class<?>> supertypes = new ArrayList<>(Arrays.asList(self.getInterfaces()));
        if (self.getSuperclass() != null) {
            supertypes.add(superclassFirst ? 0 : supertypes.size(), self.getSuperclass());
        }
        return supertypes;
    }
}
