package jdk.internal.dextab;

import static jdk.internal.dextab.CodeWriter.*;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import jdk.internal.misc.Unsafe;

/** Code that is generated to call one method or constructor, once reflection has called it often. */
public abstract class Accessor {

    /** After how many calls through {@link Invoker} the dexer's work is sure to pay. */
    public static final int THRESHOLD = 2000;

    /** The receiver and the number of arguments must have been checked. */
    public abstract Object call(Object receiver, Object[] args) throws InvocationTargetException;

    /** Returns null for a member that bytecode cannot call as reflection does. */
    public static Accessor of(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        int modifiers = member.getModifiers();
        boolean isSpecial = Modifier.isNative(modifiers) || (owner.isInterface() && Modifier.isPrivate(modifiers));
        if (isSpecial || owner.isHidden() || !Definitions.hasBuiltInLoader(owner)) {
            return null;
        }
        ClassWriter file = new ClassWriter(Modifier.FINAL, Accessor.class.getName() + "$", Accessor.class, List.of());
        CodeWriter code = new CodeWriter(file, 3);
        writeCall(code, member);
        String descriptor = ClassWriter.descriptor(Object.class, Object.class, Object[].class);
        file.method(Modifier.PUBLIC, "call", descriptor, code, List.of());
        Class<?> generated = Definitions.defineTrusted(owner.getClassLoader(), file.finish());
        try {
            return (Accessor) Unsafe.getUnsafe().allocateInstance(generated);
        } catch (InstantiationException e) {
            throw new InternalError(e);
        }
    }

    private static void writeCall(CodeWriter code, Executable member) {
        Class<?> owner = member.getDeclaringClass();
        boolean isStatic = Modifier.isStatic(member.getModifiers());
        if (member instanceof Constructor<?>) {
            code.op(NEW, owner);
            code.op(DUP);
        } else if (!isStatic) {
            code.load(Object.class, 1);
            code.op(CHECKCAST, owner);
        }
        Class<?>[] parameters = member.getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            code.load(Object[].class, 2);
            code.push(i);
            code.op(AALOAD);
            code.push(parameters[i]);
            code.push(Boxes.boxedType(parameters[i]));
            code.call(INVOKESTATIC, Accessor.class, "fit", Object.class, Object.class, Class.class, Class.class);
            code.unbox(parameters[i]);
        }
        code.guardFromHere();
        if (member instanceof Method method) {
            int opcode = isStatic ? INVOKESTATIC : owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
            code.call(opcode, owner, method.getName(), method.getReturnType(), parameters);
            code.box(method.getReturnType());
        } else {
            code.call(INVOKESPECIAL, owner, "<init>", void.class, parameters);
        }
        code.returnValue(Object.class);
        code.wrapOthersIn(InvocationTargetException.class);
    }

    /** Returns an argument as its parameter's type or, if that is primitive, as the box for it. */
    static Object fit(Object argument, Class<?> type, Class<?> boxedType) {
        return boxedType.isInstance(argument) ? argument : convert(argument, type);
    }

    private static Object convert(Object argument, Class<?> type) {
        if (type.isPrimitive()) {
            return Boxes.box(Boxes.unbox(argument, type), type);
        }
        if (argument != null) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return null;
    }
}
