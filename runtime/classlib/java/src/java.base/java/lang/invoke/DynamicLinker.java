package java.lang.invoke;

import jdk.internal.dextab.Members;

/**
 * Links the dex instructions that name method handles, method types and call sites.
 *
 * <p>The class linker calls a link method with a number for the site, and a kind and its bits for
 * each constant that the instruction names. The kinds are those of dex's encoded values.
 */
final class DynamicLinker {

    private static final int BYTE = 0x00,
        SHORT = 0x02,
        CHAR = 0x03,
        INT = 0x04,
        LONG = 0x06,
        FLOAT = 0x10,
        DOUBLE = 0x11,
        METHOD_TYPE = 0x15,
        METHOD_HANDLE = 0x16,
        STRING = 0x17,
        TYPE = 0x18,
        NULL = 0x1e,
        BOOLEAN = 0x1f;

    private DynamicLinker() {}

    static void linkConstant(int site, Class<?> caller, long[] constants) {
        bind(site, 0, constant(caller, constants, 0), false);
    }

    /** The constants are the class, name and type of a signature-polymorphic call. */
    static void linkMethod(int site, Class<?> caller, long[] constants) {
        Object[] appendix = new Object[1];
        MemberName target = MethodHandleNatives.linkMethodImpl(
            caller,
            MethodHandleNatives.Constants.REF_invokeVirtual,
            (Class<?>) constant(caller, constants, 0),
            (String) constant(caller, constants, 1),
            constant(caller, constants, 2),
            appendix
        );
        bind(site, MemberNamePatch.of(target).record, appendix[0], false);
    }

    /** The constants are the bootstrap method, the name and type of the site, and any further arguments. */
    static void linkCallSite(int site, Class<?> caller, long[] constants) {
        try {
            MethodHandle bootstrap = (MethodHandle) constant(caller, constants, 0);
            Object[] arguments = new Object[constants.length / 2 - 3];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = constant(caller, constants, i + 3);
            }
            Object[] appendix = new Object[1];
            MemberName target = MethodHandleNatives.linkCallSiteImpl(
                caller,
                bootstrap,
                (String) constant(caller, constants, 1),
                (MethodType) constant(caller, constants, 2),
                arguments.length == 0 ? null : arguments,
                appendix
            );
            bind(site, MemberNamePatch.of(target).record, appendix[0], false);
        } catch (LinkageError e) {
            bind(site, 0, e, true);
        }
    }

    private static Object constant(Class<?> caller, long[] constants, int position) {
        long bits = constants[2 * position + 1];
        int index = (int) bits;
        switch ((int) constants[2 * position]) {
            case BYTE:
                return (byte) bits;
            case SHORT:
                return (short) bits;
            case CHAR:
                return (char) bits;
            case INT:
                return index;
            case LONG:
                return bits;
            case FLOAT:
                return Float.intBitsToFloat(index);
            case DOUBLE:
                return Double.longBitsToDouble(bits);
            case BOOLEAN:
                return bits != 0;
            case NULL:
                return null;
            case STRING:
                return string(caller, index);
            case TYPE:
                return type(caller, index);
            case METHOD_TYPE:
                return methodType(caller, index);
            case METHOD_HANDLE:
                return methodHandle(caller, index);
            default:
                throw new BootstrapMethodError(
                    "a bootstrap method cannot take a constant of kind " + constants[2 * position]
                );
        }
    }

    private static MethodType methodType(Class<?> caller, int proto) {
        int[] indices = protoTypes(caller, proto);
        Class<?>[] parameters = new Class<?>[indices.length - 1];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = type(caller, indices[i + 1]);
        }
        return MethodType.methodType(type(caller, indices[0]), parameters, true);
    }

    private static MethodHandle methodHandle(Class<?> caller, int index) {
        int[] parts = handleParts(caller, index);
        byte kind = (byte) parts[0];
        Object type = MethodHandleNatives.refKindIsField(kind) ? type(caller, parts[3]) : methodType(caller, parts[3]);
        return MethodHandleNatives.linkMethodHandleConstant(
            caller,
            kind,
            type(caller, parts[1]),
            string(caller, parts[2]),
            type
        );
    }

    private static native String string(Class<?> caller, int index);

    private static native Class<?> type(Class<?> caller, int index);

    /** Returns the type indices of a proto's result and parameters. */
    private static native int[] protoTypes(Class<?> caller, int index);

    /** Returns a handle's reference kind, and the indices of its member's class, name, and type or proto. */
    private static native int[] handleParts(Class<?> caller, int index);

    /** The target is a record of {@link Members}, or zero for a constant or an error. */
    private static native void bind(int site, int target, Object appendix, boolean failed);
}
