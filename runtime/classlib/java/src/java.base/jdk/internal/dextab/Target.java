package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.Caller;

/** A method that a user has named. It loads no type that the method only mentions, since that may be missing. */
record Target(int method) {
    private static final int SUGGESTIONS = 8;

    /**
     * A name as in smali, "Lp/C;->m(I)V", or as in Java, "p.C.m". The descriptor may be left out, and is then
     * empty.
     */
    record Name(String className, String member, String descriptor) {
        static Name parse(String text) {
            int end = text.indexOf('(') < 0 ? text.length() : text.indexOf('(');
            int arrow = text.indexOf("->"),
                split = arrow >= 0 ? arrow : text.lastIndexOf('.', end);
            if (split <= 0 || split > end) {
                throw new IllegalArgumentException(text + " does not name a method: write it as Lp/C;->m(I)V");
            }
            return new Name(
                binaryName(text.substring(0, split)),
                text.substring(split + (arrow >= 0 ? 2 : 1), end),
                text.substring(end)
            );
        }
    }

    static String binaryName(String type) {
        return (type.startsWith("L") && type.endsWith(";") ? type.substring(1, type.length() - 1) : type).replace(
            '/',
            '.'
        );
    }

    static Class<?> load(String className) {
        try {
            return Definitions.loadFromApplication(className);
        } catch (ClassNotFoundException e) {
            Class<?> unpacked = App.findOnceStarted(className);
            if (unpacked != null) return unpacked;
            throw unknown("there is no class " + className, Calls.similarClasses(className.replace('.', '/')));
        }
    }

    /** Returns the methods that fit a name, from the nearest class that has any. */
    static List<Target> find(String text) {
        Name name = Name.parse(text);
        Class<?> named = load(name.className);
        List<Target> all = new ArrayList<>(),
            found = new ArrayList<>();
        Deque<Class<?>> classes = new ArrayDeque<>(List.of(named));
        while (found.isEmpty() && !classes.isEmpty()) {
            Class<?> c = classes.remove();
            for (int method : Members.methods(c)) {
                Target t = new Target(method);
                if (c != named && t.name().startsWith("<")) continue;
                if (c == named || c.getClassLoader() != null) all.add(t);
                if (t.name().equals(name.member) && t.descriptor().startsWith(name.descriptor)) found.add(t);
            }
            if (c.getSuperclass() != null) classes.addFirst(c.getSuperclass());
            classes.addAll(List.of(c.getInterfaces()));
        }
        if (!found.isEmpty()) return found;
        // A method of the right name comes before any that has only the right types.
        Map<Target, Integer> distances = new HashMap<>();
        for (Target t : all) {
            distances.put(
                t,
                1000 * Calls.distance(name.member, t.name()) + Calls.distance(name.descriptor, t.descriptor())
            );
        }
        all.sort(Comparator.comparing(distances::get));
        throw unknown("there is no method " + text, all.toArray());
    }

    private static IllegalArgumentException unknown(String problem, Object[] similar) {
        return refusal(problem + (similar.length == 0 ? "" : "; near matches:"), Arrays.asList(similar));
    }

    static IllegalArgumentException refusal(String problem, List<?> choices) {
        StringBuilder message = new StringBuilder(problem);
        for (Object choice : choices.subList(0, Math.min(choices.size(), SUGGESTIONS))) {
            message.append("\n  ").append(choice);
        }
        return new IllegalArgumentException(message.toString());
    }

    Class<?> owner() {
        return Members.methodOwner(method);
    }

    String name() {
        return Members.methodName(method);
    }

    String descriptor() {
        return Members.methodDescriptor(method);
    }

    boolean isConstructor() {
        return name().equals("<init>");
    }

    boolean isStatic() {
        return Modifier.isStatic(Members.methodFlags(method));
    }

    /** Reports whether a call needs an object that is there already. */
    boolean hasReceiver() {
        return !isStatic() && !isConstructor();
    }

    /** Reports whether invoke has no result. */
    boolean isVoid() {
        return returnType().equals("V") && !isConstructor();
    }

    String returnType() {
        return descriptor().substring(descriptor().indexOf(')') + 1);
    }

    List<String> parameters() {
        List<String> types = new ArrayList<>();
        String descriptor = descriptor();
        for (int start = 1, end; descriptor.charAt(start) != ')'; start = end + 1) {
            for (end = start; descriptor.charAt(end) == '['; ) end++;
            if (descriptor.charAt(end) == 'L') end = descriptor.indexOf(';', end);
            types.add(descriptor.substring(start, end + 1));
        }
        return types;
    }

    /** Returns the class of a primitive type, and Object for any other. */
    static Class<?> erase(String type) {
        return type.length() == 1 ? Members.resolve(Object.class, type) : Object.class;
    }

    /** Calls the method, or makes an object with it. The arguments must have been checked. */
    Object invoke(Object receiver, Object[] args) throws InvocationTargetException {
        List<String> parameters = parameters();
        Class<?>[] types = new Class<?>[args.length];
        for (int i = 0; i < types.length; i++) types[i] = erase(parameters.get(i));
        try {
            if (isConstructor()) receiver = Unsafe.getUnsafe().allocateInstance(owner());
        } catch (InstantiationException e) {
            throw new IllegalArgumentException(owner().getName() + " is abstract");
        }
        Object result = Caller.invoke(method, types, erase(returnType()), receiver, args);
        return isConstructor() ? receiver : result;
    }

    @Override
    public String toString() {
        return owner().descriptorString() + "->" + name() + descriptor();
    }
}
