package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Members;

/**
 * The frame beneath a method that a user calls. Stack traces show it under the name that the user
 * gave, if any. It is apart from the rest of that machinery, whose frames are hidden.
 */
public final class Caller {

    public static StackTraceElement shownAs;

    private Caller() {}

    public static Object invoke(
        int method,
        Class<?>[] parameterTypes,
        Class<?> returnType,
        Object receiver,
        Object[] args
    ) throws InvocationTargetException {
        return Invoker.invoke(
            method,
            Members.methodOwner(method),
            Members.methodFlags(method),
            parameterTypes,
            returnType,
            receiver,
            args
        );
    }
}
