package jdk.internal.dextab;

import java.lang.reflect.Modifier;

/**
 * The Android app of a run, for the class library, which cannot name the framework. A session starts the app only when
 * a call needs it. The framework's side is android.internal.app.StartUp.
 */
final class App {

    private static final String START_UP = "android.internal.app.StartUp";
    private static final String FROM_CLASS = "(Ljava/lang/Class;)Ljava/lang/Object;";

    private App() {}

    /**
     * Returns the app's real object of a type, or null if it has none of that kind: its Application for a Context, an
     * attached Activity or Service of that class, its provider, or its Resources and the like. It starts the app, and
     * throws an IllegalStateException if that fails.
     */
    static Object objectOf(Class<?> type) {
        return extendsFramework(type) ? call(START_UP, "objectOf", FROM_CLASS, type) : null;
    }

    /** Is objectOf for a method that may well not need the app. A failure is only printed. */
    static Object receiverOf(Class<?> type) {
        return extendsFramework(type) ? call(START_UP, "receiverOf", FROM_CLASS, type) : null;
    }

    /** Starts the app, and returns the loader of its classes, which is a packer's own if it has one. */
    static ClassLoader classLoader() {
        return (ClassLoader) call(START_UP, "classLoader", "()Ljava/lang/ClassLoader;");
    }

    private static boolean extendsFramework(Class<?> type) {
        for (Class<?> c = type; c != null && Android.isOn(); c = c.getSuperclass()) {
            if (c.getClassLoader() == null && c.getName().startsWith("android.")) return true;
        }
        return false;
    }

    /** Starts the app if the user has asked for that, or if a method reads what start-up writes. */
    static void startFor(Target target) {
        if (!Android.isOn() || hasBegunToStart()) return;
        String when = System.getProperty("dextab.start", "auto");
        boolean starts = switch (when) {
            case "always" -> true;
            case "never" -> false;
            case "auto" -> needsStartUp(target.method());
            default -> throw new IllegalArgumentException("dextab.start is " + when + ": use auto, always or never");
        };
        if (starts) call(START_UP, "startIfPossible", "()V");
    }

    /** Starts the app before a static field is read that start-up could write. */
    static void startForField(int field) {
        boolean isFinal = Modifier.isFinal(Members.fieldFlags(field));
        if (!isFinal && Fields.owner(field).getClassLoader() != null) startUnlessNever();
    }

    /** Returns a class that the app has only once it has started, as a packed one does; or null. */
    static Class<?> findOnceStarted(String name) {
        if (!Android.isOn()) return null;
        if ("always".equals(System.getProperty("dextab.start"))) startUnlessNever();
        if (!hasBegunToStart()) return null;
        try {
            return Class.forName(name, false, classLoader());
        } catch (ClassNotFoundException | IllegalStateException e) {
            return null;
        }
    }

    private static void startUnlessNever() {
        boolean isWanted = Android.isOn() && !"never".equals(System.getProperty("dextab.start"));
        if (isWanted && hasCodeToStart()) call(START_UP, "startIfPossible", "()V");
    }

    /** Returns the next step for an exception that may come of the app's not having started, or else null. */
    static String advice(Throwable thrown) {
        boolean isOfState = thrown instanceof NullPointerException || thrown instanceof IllegalStateException;
        if (!isOfState || !Android.isOn() || hasBegunToStart() || !hasCodeToStart()) return null;
        return "The app has not been started. If this method needs that, set the property dextab.start=always.";
    }

    private static boolean hasBegunToStart() {
        return isLoaded("Landroid/internal/app/StartUp;") && call(START_UP, "begun", "()Ljava/lang/Object;") != null;
    }

    /** Handles the main looper's messages that are due. What one of them throws is printed, and ends no session. */
    static void handleDueMessages() {
        if (!Android.isOn() || !isLoaded("Landroid/os/MessageQueue;")) return;
        call("android.internal.app.MainLoop", "handleDueInSession", "()V");
    }

    private static Object call(String className, String name, String descriptor, Object... args) {
        Class<?> c;
        try {
            c = Class.forName(className, true, null);
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("only the platform android has an app");
        }
        int method = Members.findMethod(c, name, descriptor);
        if (!descriptor.endsWith("V")) return Invoker.invokeObject(method, null, args, null);
        Invoker.invokeInt(method, null, args, null);
        return null;
    }

    private static native boolean needsStartUp(int method);

    /** Reports whether the app has an Application or a provider. */
    private static native boolean hasCodeToStart();

    /** Reports whether the boot loader has defined a class. */
    private static native boolean isLoaded(String descriptor);
}
