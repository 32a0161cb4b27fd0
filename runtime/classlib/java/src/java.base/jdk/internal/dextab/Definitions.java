package jdk.internal.dextab;

import java.io.IOException;
import jdk.internal.loader.ClassLoaders;

/** Finds classes by name, and defines them from class files and dex files. */
public final class Definitions {

    private Definitions() {}

    /** Does what Class.forName does, short of initialising. */
    public static Class<?> load(String name, ClassLoader loader) throws ClassNotFoundException {
        if (!isName(name)) {
            throw new ClassNotFoundException(name);
        }
        if (name.charAt(0) == '[') {
            String component = name.substring(1);
            if (component.length() == 1) {
                return Members.resolve(Object.class, name);
            }
            return load(
                component.charAt(0) == 'L' ? name.substring(2, name.length() - 1) : component,
                loader
            ).arrayType();
        }
        Class<?> c = find(name, loader);
        if (c == null && loader != null && loader != ClassLoaders.appClassLoader()) {
            c = loader.loadClass(name);
            c = c != null && c.getName().equals(name) ? record(loader, c) : null;
        }
        if (c == null) {
            throw new ClassNotFoundException(loader == null ? name.replace('.', '/') : name);
        }
        return c;
    }

    /** Loads a class of the application. One that is there but lacks a supertype is always a NoClassDefFoundError. */
    static Class<?> loadFromApplication(String name) throws ClassNotFoundException {
        try {
            return Class.forName(name, false, ClassLoaders.appClassLoader());
        } catch (ClassNotFoundException e) {
            if (e.getCause() instanceof NoClassDefFoundError missingSupertype) {
                throw missingSupertype;
            }
            // Class.forName does not look there, so that a library that probes for Android does not find it.
            Class<?> framework = Android.find(name);
            if (framework == null) throw e;
            return framework;
        }
    }

    /** Defines the class of a class file. The name may be null, and so may the nest host of a hidden class. */
    public static Class<?> define(
        ClassLoader loader,
        String name,
        byte[] bytes,
        int offset,
        int length,
        boolean hidden,
        Class<?> nestHost
    ) {
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            throw new ArrayIndexOutOfBoundsException(
                "Array region " + offset + ".." + ((long) offset + length) + " out of bounds for length " + bytes.length
            );
        }
        return link(convert(loader, name, bytes, offset, length, hidden), nestHost);
    }

    /** Reports whether a class's loader is the runtime's own, so that no program decides what a name means to it. */
    public static boolean hasBuiltInLoader(Class<?> c) {
        return c.getClassLoader() == null || c.getClassLoader() == ClassLoaders.appClassLoader();
    }

    /** Defines a hidden class that the library has generated. It is not verified, and may use any member. */
    public static Class<?> defineTrusted(ClassLoader loader, byte[] bytes) {
        long definition = convert(loader, null, bytes, 0, bytes.length, true);
        trust(definition);
        return link(definition, null);
    }

    private static native void trust(long definition);

    /** Reports whether Class.forName could find a class or array of this name. */
    private static native boolean isName(String name);

    /** Returns what the linker can find with no help from a loader's Java code, or null. */
    private static native Class<?> find(String name, ClassLoader loader);

    /** Notes that a loader returned a class, and returns the class that its name means to that loader from now on. */
    private static native Class<?> record(ClassLoader loader, Class<?> c);

    /** Dexes a class file. It is apart from link, which is run again for each supertype that a loader must load. */
    private static native long convert(
        ClassLoader loader,
        String name,
        byte[] bytes,
        int offset,
        int length,
        boolean hidden
    );

    private static native Class<?> link(long definition, Class<?> nestHost);

    /** Checks a dex file, and adds it to those in which findOwn looks. */
    public static native void addDex(ClassLoader loader, String fileName, byte[] dex) throws IOException;

    /** Returns a class from a loader's own dex files, or null. */
    public static native Class<?> findOwn(ClassLoader loader, String name);

    /** Returns one class of each package in which the application's loader has defined any. */
    public static native Class<?>[] appClassOfEachPackage();

    /** Makes a loader the one that holds the application's dex files. */
    public static native void setAppLoader(ClassLoader loader);
}
