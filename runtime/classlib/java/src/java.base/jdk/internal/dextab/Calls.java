package jdk.internal.dextab;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import jdk.internal.reflect.Caller;

/**
 * The main class of a session of calls. It asks the host for one call after another, in JSON, and
 * sends each outcome with its next question. The first outcome is that of replacing methods.
 */
public final class Calls {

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
            int line = call.get("line") instanceof Json.Numeral given ? Integer.parseInt(given.text()) : -1;
            Caller.shownAs = new StackTraceElement(name.className(), name.member(), (String) call.get("file"), line);
        }
        List<?> args = call.get("args") instanceof List<?> given ? given : List.of();
        if (call.get("field") instanceof String field) return returned(readField(field, args));
        if (call.get("recipe") instanceof String recipe) return follow((List<?>) Json.parse(recipe));
        if (call.get("find") instanceof String method) {
            Target.find(method);
            return Map.of();
        }
        Target target = choose(Target.find((String) call.get("method")), args.size());
        if (!takes(target, args.size())) args = Arguments.withAppsObjects(target, args);
        App.startFor(target);
        App.handleDueMessages();
        Object receiver = null;
        if (args.size() > target.parameters().size()) {
            receiver = Arguments.convert(args.get(0), target.owner());
            args = args.subList(1, args.size());
        } else if (target.hasReceiver()) {
            receiver = defaultReceiver((String) call.get("method"));
        }
        Object result = target.invoke(receiver, Arguments.convertAll(args, target));
        return target.isVoid() ? Map.of() : returned(result);
    }

    /** Reads a field. That of an object takes the object as its argument, or else gets one as a method does. */
    private static Object readField(String name, List<?> args) throws InvocationTargetException {
        int field = Fields.find(name);
        if (args.size() > (Fields.isStatic(field) ? 0 : 1)) {
            throw new IllegalArgumentException("a field takes no argument but the object that has it");
        }
        if (Fields.isStatic(field)) {
            App.startForField(field);
            return Fields.read(field, null);
        }
        if (args.isEmpty()) return Fields.read(field, defaultReceiver(name.split(":")[0]));
        return Fields.read(field, Arguments.convert(args.get(0), Fields.owner(field)));
    }

    /** Its outcome also has the arguments and the result as literals. */
    private static Map<String, Object> follow(List<?> steps) {
        Recipe recipe = new Recipe();
        Map<String, Object> outcome = new HashMap<>();
        try {
            Object result = recipe.follow(steps);
            if (!recipe.target.isVoid()) {
                outcome.putAll(returned(result));
                outcome.put("literal", Results.literal(result));
            }
        } catch (InvocationTargetException e) {
            outcome.putAll(thrown(e.getCause()));
        } catch (RuntimeException | Error e) {
            outcome.putAll(thrown(e));
        }
        outcome.put("arguments", recipe.arguments);
        return outcome;
    }

    private static Map<String, Object> returned(Object result) throws InvocationTargetException {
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

    private static boolean takes(Target target, int count) {
        int parameters = target.parameters().size();
        return count == parameters || (count == parameters + 1 && target.hasReceiver());
    }

    /**
     * Picks by the number of arguments. An instance method may be given its receiver first, and the app's own objects
     * may be left out.
     */
    private static Target choose(List<Target> named, int count) {
        List<Target> exact = new ArrayList<>(),
            withReceiver = new ArrayList<>();
        for (Target t : named) {
            if (t.name().equals("<clinit>")) {
                throw new IllegalArgumentException("a static initialiser runs by itself when its class is first used");
            }
            if (t.parameters().size() == count) exact.add(t);
            if (t.parameters().size() == count - 1 && t.hasReceiver()) withReceiver.add(t);
        }
        exact.addAll(withReceiver);
        if (exact.isEmpty()) {
            for (Target t : named) {
                if (Arguments.countWithoutAppsObjects(t) == count) exact.add(t);
            }
        }
        if (exact.size() == 1) return exact.get(0);
        if (exact.isEmpty()) {
            throw Target.refusal(count + (count == 1 ? " argument does" : " arguments do") + " not fit:", named);
        }
        throw Target.refusal("that could be any of:", exact);
    }

    /** Returns the instance of a Kotlin object, the app's own component, or else a new one. */
    static Object defaultReceiver(String method) throws InvocationTargetException {
        Class<?> c = Target.load(Target.Name.parse(method).className());
        for (int field : Members.fields(c)) {
            if (
                Members.fieldName(field).equals("INSTANCE") &&
                Fields.isStatic(field) &&
                Fields.descriptor(field).equals(c.descriptorString())
            ) {
                Object instance = Fields.read(field, null);
                if (instance != null) return instance;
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

    static Map<String, Object> thrown(Throwable thrown) {
        Map<String, Object> description = new HashMap<>();
        Advice advice = null;
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable t = thrown; t != null && seen.add(t); t = t.getCause()) {
            Advice own = Advice.about(t);
            // What is missing says more than a guess that was made from an exception around it.
            if (advice == null || (own != null && advice.remedy().equals("property"))) advice = own;
            List<StackTraceElement> frames = new ArrayList<>(List.of(t.getStackTrace()));
            frames.removeIf(frame -> frame.getClassName().equals(Caller.class.getName()));
            t.setStackTrace(frames.toArray(new StackTraceElement[0]));
        }
        if (advice != null) {
            description.put("advice", advice.text());
            description.put("remedy", advice.remedy());
            description.put("methods", advice.methods());
        }
        StringWriter stack = new StringWriter();
        thrown.printStackTrace(new PrintWriter(stack));
        description.put("class", thrown.getClass().getName());
        description.put("message", thrown.getMessage());
        description.put("stack", stack.toString());
        return Map.of("exception", description);
    }

    /** Returns the descriptors of the application's classes that are most like this name, best first. */
    static native String[] similarClasses(String internalName);

    static native int distance(String a, String b);

    /** Returns the methods of a class that a method of the application calls. */
    static native String[] methodsUsed(String internalName, String callerClass, String callerName);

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
