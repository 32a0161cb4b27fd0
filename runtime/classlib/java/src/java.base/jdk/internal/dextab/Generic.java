package jdk.internal.dextab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A type as it was declared. Reflection's own would load every class that a signature names, and some may be missing.
 *
 * @param descriptor that of its erasure
 * @param arguments its type arguments or, for an array, its component
 * @param context the class in whose code it is named
 */
record Generic(String descriptor, List<Generic> arguments, Class<?> context) {
    private static final String OBJECT = "Ljava/lang/Object;";

    static Generic plain(String descriptor, Class<?> context) {
        boolean isArray = descriptor.startsWith("[");
        return new Generic(descriptor, isArray ? List.of(plain(descriptor.substring(1), context)) : List.of(), context);
    }

    /** Returns a type argument. Those of a raw type are Object. */
    Generic argument(int i) {
        return i < arguments.size() ? arguments.get(i) : plain(OBJECT, context);
    }

    /** Returns a method's generic types where they agree with its descriptor, since nothing verifies a signature. */
    static List<Generic> parametersOf(Target target) {
        List<String> descriptors = target.parameters();
        List<Generic> declared = new Reader(target.owner()).parameters(target.method());
        List<Generic> types = new ArrayList<>();
        for (int i = 0; i < descriptors.size(); i++) {
            String descriptor = descriptors.get(i);
            boolean agrees = declared.size() == descriptors.size() && declared.get(i).descriptor.equals(descriptor);
            types.add(agrees ? declared.get(i) : plain(descriptor, target.owner()));
        }
        return types;
    }

    /** Reads signatures, as in section 4.7.9.1 of the JVMS. A variable or a wildcard becomes its bound. */
    private static final class Reader {

        private final Class<?> context;
        private final Map<String, String> bounds = new HashMap<>();
        private String text;
        private int at;

        Reader(Class<?> context) {
            this.context = context;
        }

        List<Generic> parameters(int method) {
            String ofMethod = Members.signature(context, Members.METHOD, method);
            if (ofMethod == null) return List.of();
            try {
                String ofClass = Members.signature(context, Members.CLASS, 0);
                if (ofClass != null) readVariables(ofClass);
                readVariables(ofMethod);
                return take('(') ? typesUntil(')') : List.of();
            } catch (IndexOutOfBoundsException malformed) {
                return List.of();
            }
        }

        private boolean take(char c) {
            boolean found = text.charAt(at) == c;
            if (found) at++;
            return found;
        }

        private String name(String ends) {
            int start = at;
            while (ends.indexOf(text.charAt(at)) < 0) at++;
            return text.substring(start, at);
        }

        private void readVariables(String signature) {
            text = signature;
            at = 0;
            if (!take('<')) return;
            while (!take('>')) {
                String name = name(":");
                bounds.remove(name);
                while (take(':')) {
                    // One that has only interfaces has no class before them.
                    if (text.charAt(at) != ':') bounds.putIfAbsent(name, type().descriptor);
                }
            }
        }

        private List<Generic> typesUntil(char end) {
            List<Generic> types = new ArrayList<>();
            while (!take(end)) types.add(type());
            return types;
        }

        private Generic type() {
            char first = text.charAt(at++);
            switch (first) {
                case '*':
                    return plain(OBJECT, context);
                case '+', '-':
                    return type();
                case '[':
                    Generic component = type();
                    return new Generic("[" + component.descriptor, List.of(component), context);
                case 'T':
                    String variable = name(";");
                    take(';');
                    return plain(bounds.getOrDefault(variable, OBJECT), context);
                case 'L':
                    return classType();
                default:
                    return plain(String.valueOf(first), context);
            }
        }

        private Generic classType() {
            List<String> parts = new ArrayList<>();
            List<Generic> arguments;
            do {
                parts.add(name("<.;"));
                arguments = take('<') ? typesUntil('>') : List.of();
            } while (take('.'));
            take(';');
            return new Generic("L" + String.join("$", parts) + ";", arguments, context);
        }
    }
}
