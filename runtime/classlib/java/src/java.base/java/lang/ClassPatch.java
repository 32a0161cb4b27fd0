package java.lang;

import java.lang.reflect.ClassFileFormatVersion;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.ReflectAccessPatch;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.loader.BuiltinClassLoaderPatch;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import jdk.internal.reflect.ConstantPoolPatch;
import jdk.internal.reflect.Reflection;

/** What HotSpot reads from a class file's attributes comes from dex's system annotations. */
@Patch("java.lang.Class")
final class ClassPatch {

    private static final int SYNTHETIC_MODIFIERS = 0x7000;
    /** A bit that is no modifier. It marks the field modifiers as filled in. */
    private static final int KNOWN = 0x8000;
    private static final int ACC_SUPER = 0x20;
    private static final byte PLAIN = 1,
        INTERFACE = 2,
        PRIMITIVE = 3;

    @Shadow
    private Module module;

    @Shadow
    private ClassLoader classLoader;

    @Shadow
    private Class<?> componentType;

    @Shadow
    Object classData;

    // HotSpot fills these two in as it makes a class. Here that happens when they are first asked for.
    @Replace
    ProtectionDomain protectionDomain;

    @Replace
    private char modifiers;

    /** Zero until it is first asked for. Compiled code reads a field far faster than it calls a native. */
    private transient byte kind;
    private transient Class<?> superclass;

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }

    private String[] system(String annotation, String element) {
        return Members.system(self(), Members.CLASS, 0, annotation, element);
    }

    @Replace
    static Class<?> forName0(String name, boolean initialize, ClassLoader loader, Class<?> caller)
        throws ClassNotFoundException {
        Class<?> c = Definitions.load(name, loader);
        if (initialize) {
            Unsafe.getUnsafe().ensureClassInitialized(c);
        }
        return c;
    }

    @Replace
    Module getModule() {
        Module known = module;
        return known != null ? known : (module = ModulePatch.of(classLoader, self().getPackageName()));
    }

    @Replace(keepAs = "getPlainPackage")
    Package getPackage() {
        if (classLoader == ClassLoaders.appClassLoader() && componentType == null) {
            ((BuiltinClassLoaderPatch) (Object) classLoader).definePackageFromManifest(self());
        }
        return getPlainPackage();
    }

    @Shadow
    private native Package getPlainPackage();

    @Replace
    boolean isPrimitive() {
        return (kind != 0 ? kind : findKind()) == PRIMITIVE;
    }

    @Replace
    boolean isInterface() {
        return (kind != 0 ? kind : findKind()) == INTERFACE;
    }

    private int findKind() {
        return (kind = findIsPrimitive() ? PRIMITIVE : findIsInterface() ? INTERFACE : PLAIN);
    }

    private native boolean findIsPrimitive();

    private native boolean findIsInterface();

    @Replace(keepAs = "findSuperclass")
    Class<?> getSuperclass() {
        return superclass != null || self() == Object.class || isInterface()
            ? superclass
            : (superclass = findSuperclass());
    }

    @Shadow
    private native Class<?> findSuperclass();

    @Replace(keepAs = "isSupertypeOf")
    boolean isAssignableFrom(Class<?> other) {
        return other == self() || isSupertypeOf(other);
    }

    @Shadow
    private native boolean isSupertypeOf(Class<?> other);

    @Replace
    int getModifiers() {
        if (modifiers == 0) {
            modifiers = (char) (findModifiers() | KNOWN);
        }
        return modifiers & ~KNOWN;
    }

    private int findModifiers() {
        if (componentType != null) {
            int access = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
            return (componentType.getModifiers() & access) | Modifier.ABSTRACT | Modifier.FINAL;
        }
        String[] inner = system("InnerClass", "accessFlags");
        int flags = inner != null ? Integer.parseInt(inner[0]) : Reflection.getClassAccessFlags(self());
        return flags & (Modifier.classModifiers() | Modifier.INTERFACE | SYNTHETIC_MODIFIERS);
    }

    @Replace(keepAs = "knownDomain")
    ProtectionDomain getProtectionDomain() {
        if (componentType != null) {
            return componentType.getProtectionDomain();
        }
        if (protectionDomain == null && classLoader == ClassLoaders.appClassLoader()) {
            protectionDomain = ((BuiltinClassLoaderPatch) (Object) classLoader).domainOf(self());
        }
        return knownDomain();
    }

    @Shadow
    private native ProtectionDomain knownDomain();

    /** Dex has no such version, so every class has the latest. */
    @Replace
    int getClassFileVersion0() {
        return ClassFileFormatVersion.latest().major();
    }

    /** Dex has no ACC_SUPER, which compilers give to every class. */
    @Replace
    int getClassAccessFlagsRaw0() {
        int flags = Reflection.getClassAccessFlags(self()) & (KNOWN - 1);
        return isPrimitive() || isInterface() ? flags : flags | ACC_SUPER;
    }

    @Replace
    Object[] getEnclosingMethod0() {
        String[] method = system("EnclosingMethod", "value"),
            outer = system("EnclosingClass", "value");
        if (method != null) {
            return new Object[] { Members.resolve(self(), method[0]), method[1], method[2] };
        }
        // A class in an initialiser has an enclosing class but no method.
        return outer == null || isMember() ? null : new Object[] { Members.resolve(self(), outer[0]), null, null };
    }

    @Replace
    Class<?> getDeclaringClass0() {
        return isMember() ? Members.resolve(self(), system("EnclosingClass", "value")[0]) : null;
    }

    private native boolean isMember();

    @Replace
    String getSimpleBinaryName0() {
        String[] name = system("InnerClass", "name");
        return name == null ? null : name[0];
    }

    @Replace
    Class<?>[] getDeclaredClasses0() {
        return Members.resolveAll(self(), system("MemberClasses", "value"));
    }

    @Replace
    String getGenericSignature0() {
        return Members.signature(self(), Members.CLASS, 0);
    }

    @Replace
    byte[] getRawAnnotations() {
        return Members.annotations(self(), Members.CLASS, 0);
    }

    @Replace
    byte[] getRawTypeAnnotations() {
        return Members.annotations(self(), Members.CLASS + Members.TYPES, 0);
    }

    @Replace
    ConstantPool getConstantPool() {
        ConstantPool pool = new ConstantPool();
        ((ConstantPoolPatch) (Object) pool).constantPoolOop = this;
        return pool;
    }

    @Replace
    Field[] getDeclaredFields0(boolean publicOnly) {
        return ReflectAccessPatch.fields(self(), publicOnly);
    }

    @Replace
    Method[] getDeclaredMethods0(boolean publicOnly) {
        return ReflectAccessPatch.methods(self(), publicOnly);
    }

    @Replace
    Constructor<?>[] getDeclaredConstructors0(boolean publicOnly) {
        return ReflectAccessPatch.constructors(self(), publicOnly);
    }

    @Replace
    boolean isRecord0() {
        return system("Record", "componentNames") != null;
    }

    @Replace
    RecordComponent[] getRecordComponents0() {
        return ReflectAccessPatch.recordComponents(self());
    }

    @Replace
    Class<?>[] getNestMembers0() {
        Class<?> host = self().getNestHost();
        List<Class<?>> nest = new ArrayList<>(List.of(host));
        for (Class<?> member : ((ClassPatch) (Object) host).loadable("NestMembers", "classes")) {
            if (member.getNestHost() == host) {
                nest.add(member);
            }
        }
        return nest.toArray(new Class<?>[0]);
    }

    @Replace
    Class<?>[] getPermittedSubclasses0() {
        return system("PermittedSubclasses", "value") == null
            ? null
            : loadable("PermittedSubclasses", "value").toArray(new Class<?>[0]);
    }

    /** Returns those of the classes in a system annotation that can be loaded. */
    private List<Class<?>> loadable(String annotation, String element) {
        List<Class<?>> classes = new ArrayList<>();
        for (String descriptor : Objects.requireNonNullElse(system(annotation, element), new String[0])) {
            try {
                classes.add(Members.resolve(self(), descriptor));
            } catch (LinkageError leftOut) {
                // Both callers are specified to omit such a class.
            }
        }
        return classes;
    }

    @Replace
    static boolean desiredAssertionStatus0(Class<?> c) {
        return c.getClassLoader() != null && AssertionsPatch.isEnabledByFlags(c);
    }
}
