package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The methods that a user has replaced: by a constant, by another method, or by a function of the host. */
final class Replacements {

    /** Each has a "method", and may have a "value" or a method to be replaced "by". */
    private static List<Map<String, Object>> rules;

    /** It numbers the calls of the host's functions. */
    private static int hostCalls;

    private Replacements() {}

    /** Runs a program with replacements. The arguments are those, its main class, and then its own. */
    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Launcher.Refusal, InstantiationException {
        try {
            install((List<Map<String, Object>>) Json.parse(args[0]));
        } catch (IllegalArgumentException e) {
            throw new Launcher.Refusal(e.getMessage());
        }
        String[] own = Arrays.copyOfRange(args, 2, args.length);
        System.setProperty("sun.java.command", String.join(" ", Arrays.copyOfRange(args, 1, args.length)));
        new Launcher(args[1].replace('/', '.')).launch(own);
    }

    static void install(List<Map<String, Object>> given) {
        rules = given;
        Set<String> classes = new LinkedHashSet<>();
        for (var rule : rules) {
            Target.Name name = Target.Name.parse((String) rule.get("method"));
            declare(name.className(), name.member(), name.descriptor());
            classes.add(name.className());
        }
        // What the application does not mention either is not supplied, and find will list what was meant.
        for (String name : classes) supplyIfMissing(name);
        for (int i = 0; i < rules.size(); i++) {
            if (rules.get(i).get("by") instanceof String by) Target.find(by);
            for (Target target : Target.find((String) rules.get(i).get("method"))) replace(target.method(), i);
        }
    }

    static void supplyIfMissing(String className) {
        try {
            Definitions.loadFromApplication(className);
        } catch (ClassNotFoundException e) {
            supply(className);
        } catch (NoClassDefFoundError e) {
            // It is a supertype that is missing, and that may yet be supplied.
        }
    }

    /** Returns the class whose instances stand for a type. That is another for one that is supplied or Android's. */
    static Class<?> implementation(Class<?> type) {
        Class<?> subclass = subclassOf(type);
        return subclass != null ? subclass : type;
    }

    private static native Class<?> subclassOf(Class<?> type);

    /** Notes a method that its class must have, should that be supplied. */
    private static native void declare(String className, String member, String descriptor);

    private static native Class<?> supply(String className);

    /** Makes a method call one of the three below, whichever suits its result. */
    private static native void replace(int method, int rule);

    static int runInt(int rule, int method, Object[] references, long[] primitives) throws Throwable {
        return (int) runLong(rule, method, references, primitives);
    }

    static long runLong(int rule, int method, Object[] references, long[] primitives) throws Throwable {
        Object result = runObject(rule, method, references, primitives);
        String type = new Target(method).returnType();
        return type.equals("V") ? 0 : Boxes.unbox(result, Target.erase(type));
    }

    /** The arrays hold the receiver, if there is one, and then the arguments. */
    static Object runObject(int index, int method, Object[] args, long[] primitives) throws Throwable {
        Target target = new Target(method);
        List<String> types = target.parameters();
        for (int i = 0, first = args.length - types.size(); i < types.size(); i++) {
            if (types.get(i).length() == 1) {
                args[first + i] = Boxes.box(primitives[first + i], Target.erase(types.get(i)));
            }
        }
        Map<String, Object> rule = rules.get(index);
        try {
            if (rule.get("by") instanceof String by) return forward(target, Target.find(by), args);
            Object result = rule.containsKey("value") ? rule.get("value") : askHost(index, target, args);
            return target.returnType().equals("V")
                ? null
                : Arguments.convert(result, target.returnType(), target.owner());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the replacement of " + target + ": " + e.getMessage());
        }
    }

    /** Runs a function of the host. Before it answers, it may ask for the original any number of times. */
    private static Object askHost(int rule, Target replaced, Object[] args) throws InvocationTargetException {
        int call = nextHostCall();
        Map<String, Object> question = Map.of("call", call, "rule", rule, "args", Results.encode(args, false));
        while (true) {
            Map<?, ?> answer = (Map<?, ?>) Json.parse(Calls.ask("call.function", Json.print(question)));
            if (answer.get("error") instanceof String message) throw new RuntimeException(message);
            if (answer.get("rethrow") instanceof Json.Numeral held) {
                throw new InvocationTargetException((Throwable) Results.held(held.text()));
            }
            if (!(answer.get("original") instanceof List<?> given)) return answer.get("value");
            question = Map.of("call", call, "outcome", outcomeOf(new Original(replaced, args), given));
        }
    }

    private static synchronized int nextHostCall() {
        return hostCalls++;
    }

    private static Map<String, Object> outcomeOf(Original original, List<?> given) {
        Map<String, Object> outcome = new HashMap<>();
        try {
            outcome.put("value", Results.encode(original.runForHost(given), false));
            outcome.put("text", "");
        } catch (IllegalArgumentException e) {
            outcome.put("error", e.getMessage());
        } catch (InvocationTargetException e) {
            outcome.putAll(Calls.thrown(e.getCause()));
            outcome.put("thrown", Results.hold(e.getCause()));
        }
        return outcome;
    }

    /** Calls a static method that takes the same arguments, with or without the receiver, and maybe the original. */
    private static Object forward(Target replaced, List<Target> choices, Object[] args)
        throws InvocationTargetException {
        for (Target by : choices) {
            boolean wantsOriginal = wantsOriginal(by, replaced, args);
            int count = by.parameters().size() - (wantsOriginal ? 1 : 0);
            if (!by.isStatic() || (count != args.length && count != replaced.parameters().size())) continue;
            Object[] passed = new Object[by.parameters().size()];
            System.arraycopy(args, args.length - count, passed, 0, count);
            for (int i = 0; i < count; i++) requireType(passed[i], by.parameters().get(i), by);
            if (wantsOriginal) passed[count] = new Original(replaced, args);
            Object result = by.invoke(null, passed);
            requireType(result, replaced.returnType(), replaced);
            return result;
        }
        throw Target.refusal("it must be static and take the same arguments, which is true of none of:", choices);
    }

    /** Reports whether the last parameter of a replacement is for the original, and not for the last of args. */
    private static boolean wantsOriginal(Target by, Target replaced, Object[] args) {
        List<String> types = by.parameters();
        if (types.isEmpty() || !Original.canBe(types.getLast())) return false;
        if (types.size() > args.length) return true;
        if (replaced.isStatic() || types.size() < args.length) return false;
        List<String> own = replaced.parameters();
        if (own.isEmpty()) return !Members.resolve(by.owner(), types.getLast()).isInstance(args[0]);
        return !own.getLast().equals(types.getLast());
    }

    private static void requireType(Object value, String type, Target context) {
        if (value != null && type.length() > 1) Members.resolve(context.owner(), type).cast(value);
    }
}
