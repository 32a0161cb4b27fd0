package jdk.internal.dextab;

/**
 * The runtime's records of methods and fields. Each is named by its address, which never changes
 * and is also the slot of its java.lang.reflect object. Zero names none.
 */
public final class Members {

    /** The kinds of thing that can be annotated. */
    public static final int CLASS = 0,
        FIELD = 1,
        METHOD = 2,
        PARAMETERS = 3,
        DEFAULT = 4,
        COMPONENT = 5;
    /** Added to a kind, it asks for the annotations on the types in that declaration. */
    public static final int TYPES = 8;

    private Members() {}

    public static native int[] methods(Class<?> c);

    /** Returns a method that the class itself declares. */
    public static native int findMethod(Class<?> c, String name, String descriptor);

    public static native Class<?> methodOwner(int method);

    /** Returns an interned string. */
    public static native String methodName(int method);

    public static native String methodDescriptor(int method);

    /** Returns the flags as a class file has them. */
    public static native int methodFlags(int method);

    /** Reports whether a method is one of the library's whose behaviour depends on who calls it. */
    public static native boolean isCallerSensitive(int method);

    /** Loads the types of the parameters. */
    public static native Class<?>[] parameterTypes(int method);

    public static native Class<?> returnType(int method);

    public static native int[] fields(Class<?> c);

    /** Returns an interned string. */
    public static native String fieldName(int field);

    public static native int fieldFlags(int field);

    public static native Class<?> fieldType(int field);

    /** Loads the type that a descriptor names in the code of a class. */
    public static native Class<?> resolve(Class<?> context, String descriptor);

    /**
     * Returns annotations in the class file's format, or null. Their constants are in the pool of
     * the class. Member is a record, or the position of a record component.
     */
    public static native byte[] annotations(Class<?> c, int kind, int member);

    /**
     * Returns an element of an annotation of the package dalvik.annotation, or null. It has one
     * string for each value: a type is its descriptor, a number is decimal, a nested signature is
     * its text, and a method is three strings, for its class, name and descriptor.
     */
    public static native String[] system(Class<?> c, int kind, int member, String annotation, String element);

    /** Returns the generic signature, or null. */
    public static String signature(Class<?> c, int kind, int member) {
        String[] pieces = system(c, kind, member, "Signature", "value");
        return pieces == null ? null : String.join("", pieces);
    }

    /** Loads the types that an annotation lists. Null descriptors are none. */
    public static Class<?>[] resolveAll(Class<?> context, String[] descriptors) {
        Class<?>[] types = new Class<?>[descriptors == null ? 0 : descriptors.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = resolve(context, descriptors[i]);
        }
        return types;
    }
}
