package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.Caller;

/** The body that a replaced method had, for one call of its replacement. */
final class Original implements Callable<Object>, Function<Object[], Object> {

    private final Target replaced;
    /** The receiver, if there is one, and then the arguments. */
    private final Object[] args;

    Original(Target replaced, Object[] args) {
        this.replaced = replaced;
        this.args = args;
    }

    static boolean canBe(String descriptor) {
        return (
            descriptor.equals("Ljava/util/concurrent/Callable;") || descriptor.equals("Ljava/util/function/Function;")
        );
    }

    /** Runs it on the arguments of that call. */
    @Override
    public Object call() {
        return apply(args);
    }

    @Override
    public Object apply(Object[] others) {
        try {
            return run(others);
        } catch (InvocationTargetException e) {
            Unsafe.getUnsafe().throwException(e.getCause());
            return null;
        }
    }

    /** Runs it on values as a host gives them, or on those of the call if there are none. */
    Object runForHost(List<?> given) throws InvocationTargetException {
        if (given.isEmpty()) return run(args);
        Object[] converted = withReceiver(given.toArray());
        int first = replaced.isStatic() ? 0 : 1;
        if (given.size() == args.length && first == 1) converted[0] = Arguments.convert(given.get(0), replaced.owner());
        Object[] rest = Arguments.convertAll(given.subList(given.size() - args.length + first, given.size()), replaced);
        System.arraycopy(rest, 0, converted, first, rest.length);
        return run(converted);
    }

    /** Returns a copy of some values, with the receiver of the call if they leave that out. */
    private Object[] withReceiver(Object[] values) {
        int count = replaced.parameters().size();
        if (values.length != count && values.length != args.length) {
            throw new IllegalArgumentException(
                "the original of " + replaced + " takes " + count + " arguments, and not " + values.length
            );
        }
        Object[] all = args.clone();
        System.arraycopy(values, 0, all, all.length - values.length, values.length);
        return all;
    }

    private Object run(Object[] values) throws InvocationTargetException {
        Object[] all = withReceiver(values);
        List<String> parameters = replaced.parameters();
        Object[] passed = Arrays.copyOfRange(all, all.length - parameters.size(), all.length);
        Class<?>[] types = new Class<?>[passed.length];
        for (int i = 0; i < types.length; i++) {
            String type = parameters.get(i);
            types[i] = passed[i] == null ? Target.erase(type) : Members.resolve(replaced.owner(), type);
        }
        Object receiver = replaced.isStatic() ? null : all[0];
        return Caller.invoke(bodyOf(replaced.method()), types, Target.erase(replaced.returnType()), receiver, passed);
    }

    /** Returns a method that has the body which a replaced one had. */
    private static native int bodyOf(int replaced);
}
