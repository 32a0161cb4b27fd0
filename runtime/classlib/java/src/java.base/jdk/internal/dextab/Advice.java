package jdk.internal.dextab;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * What a user can do about an error that is for the want of something. How that is done depends on the interface,
 * which goes by the remedy.
 *
 * @param remedy "replace" or "property"
 * @param methods those to replace, if they are known
 */
record Advice(String text, String remedy, List<String> methods) {
    /** It starts the message for an absent member of Android's, whose signature follows. */
    private static final String FRAMEWORK_LACKS = "dextab's Android framework lacks ";

    /** Returns null for any other exception. */
    static Advice about(Throwable t) {
        StackTraceElement[] frames = t.getStackTrace();
        String message = t.getMessage() == null ? "" : t.getMessage();
        if (t instanceof ClassNotFoundException && !message.isEmpty()) return aboutClass(message, frames);
        if (t instanceof NoSuchMethodError && message.startsWith(FRAMEWORK_LACKS)) {
            String method = message.substring(FRAMEWORK_LACKS.length()).split("\\. ")[0];
            return replacing("This method is absent. Replace it:", List.of(method));
        }
        if (t instanceof NoSuchMethodError || t instanceof NoSuchFieldError) {
            String how = message.startsWith(FRAMEWORK_LACKS)
                ? "Replace"
                : "Add the right version of its class, or replace";
            return replacing("That member is missing. " + how + " the method that uses it:", nearestOwn(frames));
        }
        if (t instanceof UnsatisfiedLinkError && frames.length > 0) return aboutNative(frames);
        String aboutStart = App.advice(t);
        return aboutStart == null ? null : new Advice(aboutStart, "property", List.of());
    }

    private static Advice replacing(String text, List<String> methods) {
        if (methods.isEmpty()) return new Advice(text.substring(0, text.length() - 1) + ".", "replace", methods);
        return new Advice(Target.refusal(text, methods).getMessage(), "replace", methods);
    }

    private static Advice aboutClass(String message, StackTraceElement[] frames) {
        String name = message.replaceFirst("^Didn't find class \"(.*)\" on path: .*", "$1");
        String how = "The class " + name + " is not among the files. Add a file that defines it, or replace ";
        if (frames.length > 0) {
            StackTraceElement top = frames[0];
            String[] used = Calls.methodsUsed(name.replace('.', '/'), top.getClassName(), top.getMethodName());
            if (used.length > 0) return replacing(how + "the methods that are called:", List.of(used));
        }
        return replacing(how + "a method that needs it:", nearestOwn(frames));
    }

    private static Advice aboutNative(StackTraceElement[] frames) {
        List<String> natives = new ArrayList<>();
        for (Target target : methodsOf(frames[0])) {
            if (Modifier.isNative(Members.methodFlags(target.method())) && frames[0].getModuleName() == null) {
                natives.add(target.toString().replace("$Supplied;", ";"));
            }
        }
        if (!natives.isEmpty()) {
            return replacing("This method is JNI code, or belongs to a class that is missing. Replace it:", natives);
        }
        for (StackTraceElement frame : frames) {
            if (frame.getClassName().equals("java.lang.System") && frame.getMethodName().startsWith("load")) {
                String loader = "Ljava/lang/System;->" + frame.getMethodName() + "(Ljava/lang/String;)V";
                return replacing("No JNI library can be loaded. To go on without it, replace:", List.of(loader));
            }
        }
        return replacing("That native code is not here. Replace the method that needs it:", nearestOwn(frames));
    }

    /** Returns the method of the innermost frame that is the application's, with its overloads. */
    private static List<String> nearestOwn(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            List<Target> methods = frame.getModuleName() == null ? methodsOf(frame) : List.of();
            if (!methods.isEmpty() && methods.get(0).owner().getClassLoader() != null) {
                return methods.stream().map(Target::toString).toList();
            }
        }
        return List.of();
    }

    private static List<Target> methodsOf(StackTraceElement frame) {
        try {
            Definitions.loadFromApplication(frame.getClassName());
            return Target.find(frame.getClassName() + "." + frame.getMethodName());
        } catch (ClassNotFoundException | IllegalArgumentException | LinkageError ofAnotherLoader) {
            return List.of();
        }
    }
}
