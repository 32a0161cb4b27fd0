package jdk.internal.dextab;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.Caller;

/**
 * The main class of a session of calls. It asks the host for one call after another, in JSON, and
 * sends each outcome with its next question. The first outcome is that of replacing methods.
 */
public final class Calls {

    /** It starts the message for an absent method of Android's, whose signature follows. */
    private static final String FRAMEWORK_LACKS = "dextab's Android framework lacks ";

    /** The name of the threads in which Android's framework saves the preferences that have been applied. */
    private static final String SAVING_THREAD = "queued-work-looper";

    private static boolean running;

    private Calls() {}

    /**
     * Puts one question to the host at a time, so no function of the host is under way between calls. Other threads run
     * while a function does, and stand still while the host chooses the next call.
     */
    static synchronized String ask(String topic, String question) {
        return exchange(topic, question);
    }

    private static native String exchange(String topic, String question);

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        running = true;
        Map<String, Object> outcome = Map.of();
        try {
            Replacements.install((List<Map<String, Object>>) Json.parse(args[0]));
        } catch (IllegalArgumentException e) {
            outcome = Map.of("error", e.getMessage());
        } catch (LinkageError e) {
            outcome = thrown(e);
        }
        for (String call; !(call = ask("call.next", Json.print(outcome))).isEmpty(); ) {
            try {
                outcome = perform((Map<String, Object>) Json.parse(call));
            } catch (IllegalArgumentException e) {
                outcome = Map.of("error", e.getMessage());
            } catch (InvocationTargetException e) {
                outcome = thrown(e.getCause());
            } catch (RuntimeException | Error e) {
                outcome = thrown(e);
            }
            App.handleDueMessages();
            awaitSaves();
            System.out.flush();
            System.err.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** No thread runs between calls, and there may be no next one. So what is being saved is waited for. */
    private static void awaitSaves() {
        for (Thread thread : SharedSecrets.getJavaLangAccess().getAllThreads()) {
            while (thread.getName().equals(SAVING_THREAD) && thread.isAlive()) Thread.yield();
        }
    }

    private static Map<String, Object> perform(Map<String, Object> call) throws InvocationTargetException {
        Caller.shownAs = null;
        if (call.get("caller") instanceof String caller) {
            Target.Name name = Target.Name.parse(caller);
            Caller.shownAs = new StackTraceElement(name.className(), name.member(), null, -1);
        }
        List<?> args = call.get("args") instanceof List<?> given ? given : List.of();
        Target target = choose(Target.find((String) call.get("method")), args.size());
        App.startFor(target);
        App.handleDueMessages();
        Object receiver = null;
        if (args.size() > target.parameters().size()) {
            receiver = Arguments.convert(args.get(0), target.owner());
            args = args.subList(1, args.size());
        } else if (!target.isStatic() && !target.isConstructor()) {
            receiver = defaultReceiver((String) call.get("method"));
        }
        Object result = target.invoke(receiver, Arguments.convertAll(args, target));
        if (target.returnType().equals("V") && !target.isConstructor()) return Map.of();
        Map<String, Object> outcome = new HashMap<>();
        try {
            Object value = Results.encode(result, true);
            outcome.put("value", value);
            outcome.put(
                "text",
                value instanceof Map<?, ?> map && map.containsKey("ref") ? map.get("text") : Results.text(result)
            );
        } catch (RuntimeException e) {
            throw new InvocationTargetException(e);
        }
        return outcome;
    }

    /** Picks by the number of arguments. An instance method may be given its receiver first. */
    private static Target choose(List<Target> named, int count) {
        List<Target> exact = new ArrayList<>(),
            withReceiver = new ArrayList<>();
        for (Target t : named) {
            if (t.name().equals("<clinit>")) {
                throw new IllegalArgumentException("a static initialiser runs by itself when its class is first used");
            }
            if (t.parameters().size() == count) exact.add(t);
            if (t.parameters().size() == count - 1 && !t.isStatic() && !t.isConstructor()) withReceiver.add(t);
        }
        exact.addAll(withReceiver);
        if (exact.size() == 1) return exact.get(0);
        if (exact.isEmpty()) {
            throw Target.refusal(count + (count == 1 ? " argument does" : " arguments do") + " not fit:", named);
        }
        throw Target.refusal("that could be any of:", exact);
    }

    /** Returns the instance of a Kotlin object, the app's own component, or else a new one. */
    private static Object defaultReceiver(String method) throws InvocationTargetException {
        Class<?> c = Target.load(Target.Name.parse(method).className());
        for (int field : Members.fields(c)) {
            if (
                Members.fieldName(field).equals("INSTANCE") &&
                Modifier.isStatic(Members.fieldFlags(field)) &&
                Members.fieldType(field) == c
            ) {
                Unsafe.getUnsafe().ensureClassInitialized(c);
                if (staticValue(field) != null) return staticValue(field);
            }
        }
        Object apps = App.receiverOf(c);
        if (apps != null) return apps;
        try {
            return Arguments.construct(c, List.of());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                "the method needs a receiver as its first argument, since " + e.getMessage()
            );
        }
    }

    private static native Object staticValue(int field);

    private static Map<String, Object> thrown(Throwable thrown) {
        Map<String, Object> description = new HashMap<>();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable t = thrown; t != null && seen.add(t); t = t.getCause()) {
            if (description.get("advice") == null) description.put("advice", advice(t));
            List<StackTraceElement> frames = new ArrayList<>(List.of(t.getStackTrace()));
            frames.removeIf(frame -> frame.getClassName().equals(Caller.class.getName()));
            t.setStackTrace(frames.toArray(new StackTraceElement[0]));
        }
        StringWriter stack = new StringWriter();
        thrown.printStackTrace(new PrintWriter(stack));
        description.put("class", thrown.getClass().getName());
        description.put("message", thrown.getMessage());
        description.put("stack", stack.toString());
        return Map.of("exception", description);
    }

    /** Says how to supply what an error is for the want of. */
    private static String advice(Throwable t) {
        StackTraceElement top =
            t.getStackTrace().length > 0 ? t.getStackTrace()[0] : new StackTraceElement("", "", null, -1);
        if (t instanceof ClassNotFoundException && t.getMessage() != null) {
            String[] used = methodsUsed(t.getMessage().replace('.', '/'), top.getClassName(), top.getMethodName());
            String how =
                "The class " + t.getMessage() + " is not among the files. Add a file that defines it, or replace ";
            return used.length == 0
                ? how + "a method that needs it."
                : Target.refusal(how + "the methods that are called:", List.of(used)).getMessage();
        }
        if (t instanceof NoSuchMethodError && t.getMessage() != null && t.getMessage().startsWith(FRAMEWORK_LACKS)) {
            String method = t.getMessage().substring(FRAMEWORK_LACKS.length()).split("\\. ")[0];
            return Target.refusal("This method is absent. Replace it:", List.of(method)).getMessage();
        }
        if (t instanceof UnsatisfiedLinkError && top.getModuleName() == null) {
            try {
                List<Target> natives = new ArrayList<>(Target.find(top.getClassName() + "." + top.getMethodName()));
                natives.removeIf(target -> !Modifier.isNative(Members.methodFlags(target.method())));
                if (!natives.isEmpty()) {
                    return Target.refusal(
                        "This method is JNI code, or belongs to a class that is missing. Replace it:",
                        natives
                            .stream()
                            .map(method -> method.toString().replace("$Supplied;", ";"))
                            .toList()
                    ).getMessage();
                }
            } catch (IllegalArgumentException ofAnotherLoader) {
                return null;
            }
        }
        return App.advice(t);
    }

    /** Returns the descriptors of the application's classes that are most like this name, best first. */
    static native String[] similarClasses(String internalName);

    static native int distance(String a, String b);

    /** Returns the methods of a class that a method of the application calls. */
    private static native String[] methodsUsed(String internalName, String callerClass, String callerName);

    /**
     * Reports whether a class's initialiser is to go on without the native library that it loads, so
     * that its other methods can be called. Each JNI method still fails.
     */
    public static boolean passesOverLibrary(String library) {
        Class<?> ruined = running ? ruinedByMissingLibrary() : null;
        if (ruined != null) {
            System.err.println("dextab: " + ruined.getName() + " goes on without the native library " + library);
        }
        return ruined != null;
    }

    /** Returns the class whose initialiser an UnsatisfiedLinkError would end, unless the application would recover. */
    private static native Class<?> ruinedByMissingLibrary();
}
