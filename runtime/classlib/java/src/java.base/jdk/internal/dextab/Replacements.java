package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The methods that a user has replaced: by a constant, by another method, or by a function of the host. */
final class Replacements {

    /** Each has a "method", and may have a "value" or a method to be replaced "by". */
    private static List<Map<String, Object>> rules;

    private Replacements() {}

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
            Object result = rule.containsKey("value") ? rule.get("value") : askHost(index, args);
            return target.returnType().equals("V")
                ? null
                : Arguments.convert(result, target.returnType(), target.owner());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the replacement of " + target + ": " + e.getMessage());
        }
    }

    private static Object askHost(int rule, Object[] args) {
        String question = Json.print(Map.of("rule", rule, "args", Results.encode(args, false)));
        Map<?, ?> answer = (Map<?, ?>) Json.parse(Calls.ask("call.function", question));
        if (answer.get("error") instanceof String message) throw new RuntimeException(message);
        return answer.get("value");
    }

    /** Calls a static method that takes the same arguments, with or without the receiver. */
    private static Object forward(Target replaced, List<Target> choices, Object[] args)
        throws InvocationTargetException {
        for (Target by : choices) {
            int count = by.parameters().size();
            if (!by.isStatic() || (count != args.length && count != replaced.parameters().size())) continue;
            Object[] passed = Arrays.copyOfRange(args, args.length - count, args.length);
            for (int i = 0; i < count; i++) requireType(passed[i], by.parameters().get(i), by);
            Object result = by.invoke(null, passed);
            requireType(result, replaced.returnType(), replaced);
            return result;
        }
        throw Target.refusal("it must be static and take the same arguments, which is true of none of:", choices);
    }

    private static void requireType(Object value, String type, Target context) {
        if (value != null && type.length() > 1) Members.resolve(context.owner(), type).cast(value);
    }
}
