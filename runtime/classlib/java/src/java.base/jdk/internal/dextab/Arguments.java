package jdk.internal.dextab;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Hashtable;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Turns what a user gave into a value of the type that a method wants. docs/call.md lists the forms. */
final class Arguments {

    private static final List<Class<?>> BOXES = List.of(
        Boolean.class,
        Byte.class,
        Character.class,
        Short.class,
        Integer.class,
        Long.class,
        Float.class,
        Double.class
    );
    private static final String PRIMITIVES = "ZBCSIJFD";
    /** The types for which the text "null" is a text. */
    private static final List<String> TEXTS = List.of(
        "Ljava/lang/String;",
        "Ljava/lang/CharSequence;",
        "Ljava/lang/Comparable;",
        "Ljava/lang/Object;"
    );

    /** An app has its own object of each of these classes, and of their subclasses. */
    private static final List<String> OF_THE_APP = List.of(
        "android.content.Context",
        "android.content.ContentResolver",
        "android.content.pm.PackageManager",
        "android.content.res.AssetManager",
        "android.content.res.Resources"
    );
    private static final List<String> PRIMITIVE_NAMES = List.of(
        "boolean",
        "byte",
        "char",
        "short",
        "int",
        "long",
        "float",
        "double"
    );

    private Arguments() {}

    private static boolean isOfTheApp(Class<?> type) {
        for (Class<?> c = type; c != null && Android.isOn(); c = c.getSuperclass()) {
            if (OF_THE_APP.contains(c.getName())) return true;
        }
        return false;
    }

    private static boolean isOfTheApp(String descriptor, Target target) {
        try {
            return descriptor.startsWith("L") && isOfTheApp(Members.resolve(target.owner(), descriptor));
        } catch (LinkageError missing) {
            return false;
        }
    }

    /** One of the app's own classes may still be of use if it cannot be attached to the app. */
    private static Object appsObject(Class<?> type) throws InvocationTargetException {
        Object own = type.getClassLoader() == null ? App.objectOf(type) : App.receiverOf(type);
        return own != null ? own : construct(type, List.of());
    }

    /** Counts the parameters of a method that cannot be left out. */
    static int countWithoutAppsObjects(Target target) {
        int count = 0;
        for (String type : target.parameters()) {
            if (!isOfTheApp(type, target)) count++;
        }
        return count;
    }

    /** Returns arguments for all of a method's parameters, given those that cannot be left out. */
    static List<?> withAppsObjects(Target target, List<?> given) {
        List<Object> all = new ArrayList<>();
        int next = 0;
        for (String type : target.parameters()) all.add(isOfTheApp(type, target) ? List.of() : given.get(next++));
        return all;
    }

    /** Returns the class that is named as in source, as Class.getName does it, or by its descriptor. */
    static Class<?> classNamed(String name) {
        if (name.endsWith(".class")) return classNamed(name.substring(0, name.length() - ".class".length()));
        if (name.endsWith("[]")) return classNamed(name.substring(0, name.length() - 2)).arrayType();
        if (name.startsWith("[")) {
            String component = name.substring(1);
            boolean isPrimitive = component.length() == 1 && PRIMITIVES.contains(component);
            return (isPrimitive ? Target.erase(component) : classNamed(component)).arrayType();
        }
        if (name.equals("void")) return void.class;
        int primitive = PRIMITIVE_NAMES.indexOf(name);
        if (primitive >= 0) return Target.erase(PRIMITIVES.substring(primitive, primitive + 1));
        return Target.load(Target.binaryName(name));
    }

    /** Returns the descriptor of the primitive type that a class boxes, or null. */
    static String primitiveOf(Class<?> box) {
        int i = BOXES.indexOf(box);
        return i < 0 ? null : PRIMITIVES.substring(i, i + 1);
    }

    static Object[] convertAll(List<?> given, Target target) throws InvocationTargetException {
        List<Generic> types = Generic.parametersOf(target);
        Object[] args = new Object[types.size()];
        for (int i = 0; i < args.length; i++) {
            try {
                args[i] = convert(given.get(i), types.get(i));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("argument " + (i + 1) + " of " + target + ": " + e.getMessage());
            }
        }
        return args;
    }

    /** Converts one argument of a method, given in JSON, for the stepper. A receiver is argument 0. */
    static Object read(String json, int method, int index) throws InvocationTargetException {
        Target target = new Target(method);
        List<Generic> types = Generic.parametersOf(target);
        if (!target.isStatic()) types.add(0, Generic.plain(target.owner().descriptorString(), target.owner()));
        return convert(Json.parse(json), types.get(index));
    }

    static Object convert(Object given, String type, Class<?> context) throws InvocationTargetException {
        return convert(given, Generic.plain(type, context));
    }

    static Object convert(Object given, Class<?> type) throws InvocationTargetException {
        return convert(given, type, Generic.plain(type.descriptorString(), type));
    }

    /** Null needs no class, so it can stand for one that is missing. */
    private static Object convert(Object given, Generic declared) throws InvocationTargetException {
        String type = declared.descriptor();
        boolean isNull = given == null || (given.equals("null") && !TEXTS.contains(type));
        if (isNull && type.length() > 1) return null;
        // An object of a missing class is as good as the methods that the user goes on to replace.
        if (type.startsWith("L")) Replacements.supplyIfMissing(Target.binaryName(type));
        return convert(given, Members.resolve(declared.context(), type), declared);
    }

    /** Converts what a collection holds. An object that the user was given is passed back as it is. */
    private static Object element(Object given, Generic declared) throws InvocationTargetException {
        boolean isHeld = given instanceof Map<?, ?> tagged && tagged.containsKey("ref");
        return isHeld ? convert(given, Object.class) : convert(given, declared);
    }

    private static Object convert(Object given, Class<?> type, Generic declared) throws InvocationTargetException {
        if (given == null && !type.isPrimitive()) return null;
        String primitive = type.isPrimitive() ? type.descriptorString() : primitiveOf(type);
        if (given instanceof Map<?, ?> tagged) {
            if (tagged.get("primitive") instanceof String own) {
                given = parseNumber(String.valueOf(tagged.get("text")), own);
            } else if (tagged.get("bytes") instanceof String base64) {
                given = Base64.getDecoder().decode(base64);
            } else if (tagged.get("ref") instanceof Json.Numeral number) {
                return checked(Results.held(number.text()), type);
            } else if (tagged.get("map") instanceof Map<?, ?> entries) {
                return fromEntries(entries, type, declared);
            }
        }
        if (primitive != null) {
            if (given instanceof Character c && !primitive.equals("C")) given = (int) c;
            if (given instanceof Json.Numeral || given instanceof Number) return parseNumber(text(given), primitive);
            if (given instanceof String || given instanceof Boolean || given instanceof Character) {
                return parse(text(given), primitive);
            }
            throw mismatch(given, type);
        }
        if (given instanceof String text && !type.isInstance(text)) return fromText(text, type, declared);
        if (given instanceof List<?> items) return fromList(items, type, declared);
        if (given instanceof Map<?, ?> entries) return fromEntries(entries, type, declared);
        if (type == String.class && (given instanceof Json.Numeral || given instanceof Number)) return text(given);
        if (given instanceof Json.Numeral number) {
            if (type.isAssignableFrom(Integer.class)) return natural(number.text());
            return fromText(number.text(), type, declared);
        }
        return checked(given, type);
    }

    private static String text(Object given) {
        return given instanceof Json.Numeral number ? number.text() : given.toString();
    }

    private static Object checked(Object value, Class<?> type) {
        if (!type.isInstance(value)) throw mismatch(value, type);
        return value;
    }

    private static IllegalArgumentException mismatch(Object given, Class<?> type) {
        String what =
            given == null
                ? "null"
                : given instanceof String
                  ? Json.print(given)
                  : "a " + given.getClass().getTypeName();
        return new IllegalArgumentException(what + " is no " + type.getTypeName());
    }

    /** Returns a number for a parameter that takes any. */
    private static Object natural(String text) {
        try {
            long whole = Long.parseLong(text);
            return whole == (int) whole ? (Object) (int) whole : (Object) whole;
        } catch (NumberFormatException e) {
            return parseNumber(text, "D");
        }
    }

    private static Object fromText(String text, Class<?> type, Generic declared) throws InvocationTargetException {
        if (type == Number.class) return natural(text);
        if (type == Class.class) return classNamed(text);
        if (text.isEmpty() && isOfTheApp(type)) return appsObject(type);
        if (type == byte[].class) {
            if (text.startsWith("hex:")) return HexFormat.of().parseHex(text.substring(4));
            if (text.startsWith("0x")) return HexFormat.of().parseHex(text.substring(2));
            if (text.startsWith("base64:")) return Base64.getDecoder().decode(text.substring(7));
            if (text.startsWith("utf8:")) return text.substring(5).getBytes(StandardCharsets.UTF_8);
        }
        if (text.startsWith("[") || (text.startsWith("{") && Map.class.isAssignableFrom(type))) {
            return convert(Json.parseTaggingMaps(text), type, declared);
        }
        if (type == char[].class) return text.toCharArray();
        if (type.isArray()) {
            String forms =
                type == byte[].class
                    ? "[1,2,3], hex:0102, base64:AQI= or utf8:text"
                    : "JSON, such as [1,2] or [\"a\",\"b\"]";
            throw new IllegalArgumentException(mismatch(text, type).getMessage() + ": write it as " + forms);
        }
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(text)) return constant;
            }
            throw Target.refusal(mismatch(text, type).getMessage() + ", which has:", List.of(type.getEnumConstants()));
        }
        return construct(type, List.of(text));
    }

    private static Object fromList(List<?> items, Class<?> type, Generic declared) throws InvocationTargetException {
        if (type.isArray()) {
            Class<?> component = type.getComponentType();
            Object array = Array.newInstance(component, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, convert(items.get(i), component, declared.argument(0)));
            }
            return array;
        }
        if (items.isEmpty() && isOfTheApp(type)) return appsObject(type);
        if (type == Optional.class && items.size() <= 1) {
            return Optional.ofNullable(items.isEmpty() ? null : element(items.get(0), declared.argument(0)));
        }
        Collection<Object> collection = firstOf(
            type,
            List.of(
                new ArrayList<>(),
                new LinkedHashSet<>(),
                new LinkedList<>(),
                new TreeSet<>(),
                new ArrayDeque<>(),
                new PriorityQueue<>(),
                new Stack<>()
            )
        );
        if (collection == null) return construct(type, items);
        for (Object item : items) collection.add(element(item, declared.argument(0)));
        return collection;
    }

    private static Object fromEntries(Map<?, ?> entries, Class<?> type, Generic declared)
        throws InvocationTargetException {
        Map<Object, Object> map = firstOf(
            type,
            List.of(new LinkedHashMap<>(), new TreeMap<>(), new Hashtable<>(), new ConcurrentHashMap<>())
        );
        if (map == null) throw mismatch(entries, type);
        for (var entry : entries.entrySet()) {
            map.put(element(entry.getKey(), declared.argument(0)), element(entry.getValue(), declared.argument(1)));
        }
        return map;
    }

    /** Returns the first candidate that is of a type, or null. */
    private static <T> T firstOf(Class<?> type, List<T> candidates) {
        for (T candidate : candidates) {
            if (type.isInstance(candidate)) return candidate;
        }
        return null;
    }

    /**
     * Makes an object with the constructor that takes these arguments. Of several, one that takes text as a String
     * wins.
     */
    static Object construct(Class<?> type, List<?> given) throws InvocationTargetException {
        if (given.isEmpty()) type = Replacements.implementation(type);
        List<Target> all = new ArrayList<>(),
            fitting = new ArrayList<>();
        int best = -1;
        for (int method : Members.methods(type)) {
            Target t = new Target(method);
            if (!t.isConstructor() || Modifier.isAbstract(type.getModifiers())) continue;
            all.add(t);
            int fit = t.parameters().size() == given.size() ? fit(given, t.parameters()) : -1;
            if (fit > best) fitting.clear();
            if (fit >= 0 && fit >= best) fitting.add(t);
            best = Math.max(best, fit);
        }
        if (fitting.size() == 1) return fitting.get(0).invoke(null, convertAll(given, fitting.get(0)));
        if (fitting.isEmpty()) {
            for (Target t : all) {
                if (countWithoutAppsObjects(t) == given.size()) fitting.add(t);
            }
            if (fitting.size() == 1) {
                Target only = fitting.get(0);
                return only.invoke(null, convertAll(withAppsObjects(only, given), only));
            }
        }
        if (all.isEmpty()) throw new IllegalArgumentException(type.getName() + " cannot be constructed");
        String problem = fitting.isEmpty() ? "no constructor of " : "more than one constructor of ";
        throw Target.refusal(
            problem + type.getName() + " takes " + Json.print(given) + "; give an array of the arguments of one of:",
            all
        );
    }

    /** Counts the arguments that have their parameter's type with no conversion. */
    private static int fit(List<?> given, List<String> types) {
        int fit = 0;
        for (int i = 0; i < given.size(); i++) {
            Object value = given.get(i);
            String type = types.get(i);
            if (
                value instanceof String
                    ? type.equals("Ljava/lang/String;")
                    : value instanceof Json.Numeral number
                      ? type.equals(number.text().contains(".") ? "D" : "I")
                      : value instanceof Boolean
                        ? type.equals("Z")
                        : value instanceof Map<?, ?> tagged && tagged.containsKey("primitive")
                          ? type.equals(tagged.get("primitive"))
                          : type.length() > 1
            ) {
                fit++;
            }
        }
        return fit;
    }

    private static Object parse(String text, String primitive) {
        if (primitive.equals("Z") && (text.equals("true") || text.equals("false"))) return Boolean.valueOf(text);
        return primitive.equals("C") && text.length() == 1 ? text.charAt(0) : parseNumber(text, primitive);
    }

    /** Takes a whole number as smali writes it. A byte, or a number in hex, may be unsigned. */
    private static Object parseNumber(String text, String primitive) {
        try {
            if (primitive.equals("F")) return Float.valueOf(text);
            if (primitive.equals("D")) return Double.valueOf(text);
            boolean negative = text.startsWith("-"),
                hex = text.startsWith("0x", negative ? 1 : 0);
            String digits = text.endsWith("L") ? text.substring(0, text.length() - 1) : text;
            long value = hex
                ? Long.parseUnsignedLong(digits.substring(negative ? 3 : 2), 16) * (negative ? -1 : 1)
                : Long.parseLong(digits);
            if (primitive.equals("J")) return value;
            if (primitive.equals("I") && (value == (int) value || (hex && value >>> 32 == 0))) return (int) value;
            if (primitive.equals("S") && (value == (short) value || (hex && value == (char) value))) {
                return (short) value;
            }
            if (primitive.equals("B") && value >= Byte.MIN_VALUE && value <= 0xff) return (byte) value;
            if (primitive.equals("C") && value == (char) value) return (char) value;
            if (primitive.equals("Z") && value >>> 1 == 0) return value == 1;
        } catch (NumberFormatException e) {
            // Refused below, as a number that is out of range is.
        }
        throw mismatch(text, Target.erase(primitive));
    }
}
