package android.internal;

import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The errors for what the framework lacks. The build gives each such member code that comes here. */
public final class Absent {

    private static final Set<Class<?>> noted = new HashSet<>();

    /** The class of which this thread is in makeEvenIfStandIn. */
    private static final ThreadLocal<Class<?>> allowed = new ThreadLocal<>();

    private Absent() {}

    /** Makes an object that an app may hold without harm. If it is a stand-in, the error comes when it is used. */
    public static Object makeEvenIfStandIn(Constructor<?> constructor) throws ReflectiveOperationException {
        allowed.set(constructor.getDeclaringClass());
        try {
            return constructor.newInstance();
        } finally {
            allowed.remove();
        }
    }

    /** Returns the error for a method. Sessions find its signature in the message. */
    public static Error method(Class<?> owner, String name, String descriptor) {
        Error error = new NoSuchMethodError(
            "dextab's Android framework lacks " +
                owner.descriptorString() +
                "->" +
                name +
                descriptor +
                ". Replace it (--replace, an API's option replace, or Options in the playground)"
        );
        StackTraceElement[] frames = error.getStackTrace();
        int own = 0;
        while (own < frames.length && frames[own].getClassName().equals(Absent.class.getName())) own++;
        error.setStackTrace(Arrays.copyOfRange(frames, own, frames.length));
        return error;
    }

    /** Refuses to make a stand-in. One that an app extends is passed over, so that the app's methods can run. */
    public static void constructor(Class<?> owner, String name, String descriptor, Object made) {
        if (made.getClass() == allowed.get()) return;
        if (made.getClass() == owner) throw method(owner, name, descriptor);
        Class<?> extended = made.getClass();
        while (!extended.getName().startsWith("android.") && extended != owner) extended = extended.getSuperclass();
        synchronized (noted) {
            if (extended == owner && noted.add(owner)) {
                System.err.println(
                    "dextab: " + owner.getName() + " is missing, so an empty class stands in for it as a supertype"
                );
            }
        }
    }
}
