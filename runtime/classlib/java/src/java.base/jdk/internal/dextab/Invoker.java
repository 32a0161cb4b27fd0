package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** Calls a method or constructor for reflection. */
public final class Invoker {

    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Invoker() {}

    public static Object invoke(
        int method,
        Class<?> owner,
        int modifiers,
        Class<?>[] parameterTypes,
        Class<?> returnType,
        Object receiver,
        Object[] args
    ) throws InvocationTargetException {
        if (Modifier.isStatic(modifiers)) {
            UNSAFE.ensureClassInitialized(owner);
        } else if (receiver == null) {
            throw new NullPointerException();
        } else if (!owner.isInstance(receiver)) {
            throw new IllegalArgumentException(
                "object of type " + receiver.getClass().getName() + " is not an instance of " + owner.getName()
            );
        }
        return call(method, parameterTypes, returnType, receiver, args);
    }

    private static Object call(
        int method,
        Class<?>[] parameterTypes,
        Class<?> returnType,
        Object receiver,
        Object[] args
    ) throws InvocationTargetException {
        int count = args == null ? 0 : args.length;
        if (count != parameterTypes.length) {
            throw new IllegalArgumentException(
                "wrong number of arguments: " + count + " expected: " + parameterTypes.length
            );
        }
        // Another thread could change the caller's array once it is checked.
        Object[] references = new Object[parameterTypes.length];
        long[] primitives = null;
        for (int i = 0; i < parameterTypes.length; i++) {
            Object arg = (references[i] = args[i]);
            if (parameterTypes[i].isPrimitive()) {
                primitives = primitives == null ? new long[references.length] : primitives;
                primitives[i] = Boxes.unbox(arg, parameterTypes[i]);
            } else if (arg != null && !parameterTypes[i].isInstance(arg)) {
                throw new IllegalArgumentException("argument type mismatch");
            }
        }
        try {
            if (!returnType.isPrimitive()) {
                return invokeObject(method, receiver, references, primitives);
            } else if (returnType == long.class || returnType == double.class) {
                return Boxes.box(invokeLong(method, receiver, references, primitives), returnType);
            }
            return Boxes.box(invokeInt(method, receiver, references, primitives), returnType);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    /** Runs a constructor, of the class or of a superclass, on a new instance. */
    public static Object construct(Class<?> c, int constructor, Class<?>[] parameterTypes, Object[] args)
        throws InstantiationException, InvocationTargetException {
        Object instance = UNSAFE.allocateInstance(c);
        call(constructor, parameterTypes, void.class, instance, args);
        return instance;
    }

    // Each dispatches on the receiver, and takes parameter i from the array of its kind. They
    // differ in the register that holds the result.

    static native Object invokeObject(int method, Object receiver, Object[] references, long[] primitives);

    private static native long invokeLong(int method, Object receiver, Object[] references, long[] primitives);

    static native int invokeInt(int method, Object receiver, Object[] references, long[] primitives);
}
