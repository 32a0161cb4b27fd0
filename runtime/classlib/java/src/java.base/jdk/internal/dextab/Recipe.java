package jdk.internal.dextab;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a call as one place in an application does, from constants. The Go package runtime/tools/constants writes the
 * steps, and says what each kind does. They come from code that has not been verified, so each use is checked.
 */
final class Recipe {

    /** A constant of dex code, which has no type until it is used. */
    private record Bits(long value) {}

    private final List<Object> results = new ArrayList<>();
    /** The last call, and its arguments as they were written before it. */
    Target target;
    final List<String> arguments = new ArrayList<>();

    /** Takes every step, and returns the result of the last. */
    Object follow(List<?> steps) throws InvocationTargetException {
        for (Object each : steps) {
            List<?> step = (List<?>) each;
            List<Object> operands = new ArrayList<>();
            for (Object index : step.subList(2, step.size())) {
                operands.add(results.get(Integer.parseInt(((Json.Numeral) index).text())));
            }
            boolean isLast = results.size() == steps.size() - 1;
            results.add(take((String) step.get(0), (String) step.get(1), operands, isLast));
        }
        return results.getLast();
    }

    private Object take(String kind, String name, List<Object> operands, boolean isLast)
        throws InvocationTargetException {
        return switch (kind) {
            case "number" -> new Bits(Long.parseLong(name));
            case "string" -> name.intern();
            case "class" -> Arguments.classNamed(name);
            case "field" -> Fields.read(Fields.find(name), null);
            case "receiver" -> Calls.defaultReceiver(name);
            case "array" -> Array.newInstance(Arguments.classNamed(name).getComponentType(), intOf(operands.get(0)));
            case "elements" -> arrayOf(Arguments.classNamed(name).getComponentType(), operands);
            case "fill" -> fill(operands.get(0), name);
            case "store" -> store(operands.get(0), intOf(operands.get(1)), operands.get(2));
            case "load" -> Array.get(as(operands.get(0), Object.class), intOf(operands.get(1)));
            case "call" -> call(Target.find(name).get(0), operands, isLast);
            default -> throw new IllegalArgumentException("there is no step " + kind);
        };
    }

    private static Object as(Object operand, Class<?> type) {
        if (!type.isPrimitive()) return operand instanceof Bits ? null : type.cast(operand);
        long bits = operand instanceof Bits given ? given.value : Boxes.unbox(operand, Boxes.primitiveOf(operand));
        return Boxes.box(bits, type);
    }

    private static int intOf(Object operand) {
        return (Integer) as(operand, int.class);
    }

    private static Object arrayOf(Class<?> component, List<Object> elements) {
        Object array = Array.newInstance(component, elements.size());
        for (int i = 0; i < elements.size(); i++) store(array, i, elements.get(i));
        return array;
    }

    private static Object store(Object operand, int index, Object element) {
        Object array = as(operand, Object.class);
        Array.set(array, index, as(element, array.getClass().getComponentType()));
        return null;
    }

    /** Each character of the data is a byte. The low byte of an element comes first. */
    private static Object fill(Object array, String data) {
        int width = switch (array.getClass().getName()) {
            case "[Z", "[B" -> 1;
            case "[C", "[S" -> 2;
            case "[I", "[F" -> 4;
            default -> 8;
        };
        for (int i = 0; i < data.length() / width; i++) {
            long bits = 0;
            for (int n = 0; n < width; n++) bits |= (long) data.charAt(i * width + n) << (Byte.SIZE * n);
            store(array, i, new Bits(bits));
        }
        return null;
    }

    private Object call(Target called, List<Object> operands, boolean isLast) throws InvocationTargetException {
        List<String> types = called.parameters();
        int first = operands.size() - types.size();
        Object receiver = first == 0 ? null : as(operands.get(0), called.owner());
        Object[] args = new Object[types.size()];
        for (int i = 0; i < args.length; i++) {
            Object operand = operands.get(first + i);
            // Null needs no class, and its class may be missing.
            boolean isNull = types.get(i).length() > 1 && (operand == null || operand instanceof Bits);
            args[i] = isNull ? null : as(operand, Members.resolve(called.owner(), types.get(i)));
            if (isLast) arguments.add(Results.literal(args[i]));
        }
        target = called;
        App.startFor(called);
        return called.invoke(receiver, args);
    }
}
