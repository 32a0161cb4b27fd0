package java.lang.reflect;

import static jdk.internal.dextab.CodeWriter.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.dextab.ClassWriter;
import jdk.internal.dextab.CodeWriter;

/**
 * Writes the class of a proxy, as {@link Proxy} specifies it. Each method has a static field that holds its Method,
 * and passes that and its boxed arguments to the handler.
 */
final class ProxyWriter {

    /** One method of the proxy. It stands for all that have its name and descriptor, and the first is passed on. */
    private static final class Forwarder {

        final Method first;
        /** The interface, or Object, in which it was found. */
        final Class<?> source;
        /** The checked exceptions that all of them allow. */
        List<Class<?>> thrown;

        Forwarder(Method first, Class<?> source) {
            this.first = first;
            this.source = source;
            thrown = List.of(first.getExceptionTypes());
        }

        void narrowTo(List<Class<?>> allowed) {
            Set<Class<?>> common = new LinkedHashSet<>(subtypesIn(thrown, allowed));
            common.addAll(subtypesIn(allowed, thrown));
            thrown = new ArrayList<>(common);
        }
    }

    private final String name;
    private final ClassWriter file;
    /** By name and parameter types, and then by return type. */
    private final Map<String, Map<Class<?>, Forwarder>> forwarders = new LinkedHashMap<>();

    ProxyWriter(String name, List<Class<?>> interfaces, int flags) {
        this.name = name;
        file = new ClassWriter(flags, name, Proxy.class, interfaces);
        for (Method method : Object.class.getMethods()) {
            if (!Modifier.isFinal(method.getModifiers())) add(method, Object.class);
        }
        for (Class<?> implemented : interfaces) {
            for (Method method : implemented.getMethods()) {
                if (!Modifier.isStatic(method.getModifiers())) add(method, implemented);
            }
        }
    }

    private void add(Method method, Class<?> source) {
        var byResult = forwarders.computeIfAbsent(method.toShortSignature(), _ -> new LinkedHashMap<>());
        Forwarder earlier = byResult.putIfAbsent(method.getReturnType(), new Forwarder(method, source));
        if (earlier != null) {
            earlier.narrowTo(List.of(method.getExceptionTypes()));
        }
    }

    /** Returns those of some types that are one of the bounds, or a subtype of one. */
    private static List<Class<?>> subtypesIn(List<Class<?>> types, List<Class<?>> bounds) {
        List<Class<?>> found = new ArrayList<>(types);
        found.removeIf(type -> bounds.stream().noneMatch(bound -> bound.isAssignableFrom(type)));
        return found;
    }

    /** A handler's one result must be able to serve every method of a signature. */
    private static void requireCommonResult(String signature, Set<Class<?>> results) {
        List<Class<?>> narrowest = new ArrayList<>();
        for (Class<?> result : results) {
            if (result.isPrimitive()) {
                throw incompatible(signature, result.getName() + " and others");
            }
            if (results.stream().noneMatch(other -> other != result && result.isAssignableFrom(other))) {
                narrowest.add(result);
            }
        }
        if (narrowest.size() > 1) {
            throw incompatible(signature, narrowest);
        }
    }

    private static IllegalArgumentException incompatible(String signature, Object results) {
        return new IllegalArgumentException(
            "methods with same signature " + signature + " but incompatible return types: " + results
        );
    }

    byte[] write() {
        writeConstructor();
        CodeWriter initializer = new CodeWriter(file, 0);
        int count = 0;
        for (var signature : forwarders.entrySet()) {
            if (signature.getValue().size() > 1) {
                requireCommonResult(signature.getKey(), signature.getValue().keySet());
            }
            for (Forwarder forwarder : signature.getValue().values()) {
                String field = "m" + count++;
                file.field(Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL, field, Method.class);
                pushMethod(initializer, forwarder);
                initializer.field(PUTSTATIC, name, field, Method.class);
                writeMethod(forwarder, field);
            }
        }
        initializer.returnValue(void.class);
        file.method(Modifier.STATIC, "<clinit>", "()V", initializer, List.of());
        return file.finish();
    }

    private void writeConstructor() {
        CodeWriter code = new CodeWriter(file, 2);
        code.load(Object.class, 0);
        code.load(Object.class, 1);
        code.call(INVOKESPECIAL, Proxy.class, "<init>", void.class, InvocationHandler.class);
        code.returnValue(void.class);
        String descriptor = ClassWriter.descriptor(void.class, InvocationHandler.class);
        file.method(Modifier.PUBLIC, "<init>", descriptor, code, List.of());
    }

    private void pushMethod(CodeWriter code, Forwarder forwarder) {
        Class<?>[] parameters = forwarder.first.getParameterTypes();
        pushType(code, forwarder.source);
        code.push(forwarder.first.getName());
        code.push(parameters.length);
        code.op(ANEWARRAY, Class.class);
        for (int i = 0; i < parameters.length; i++) {
            code.op(DUP);
            code.push(i);
            pushType(code, parameters[i]);
            code.op(AASTORE);
        }
        code.call(INVOKEVIRTUAL, Class.class, "getMethod", Method.class, String.class, Class[].class);
    }

    /** Looks a class up by name, since the proxy may have no access to it. */
    private void pushType(CodeWriter code, Class<?> type) {
        if (type.isPrimitive()) {
            code.push(type);
            return;
        }
        code.push(type.getName());
        code.push(0); // It is not to be initialised.
        code.pushClassNamed(name);
        code.call(INVOKEVIRTUAL, Class.class, "getClassLoader", ClassLoader.class);
        code.call(INVOKESTATIC, Class.class, "forName", Class.class, String.class, boolean.class, ClassLoader.class);
    }

    private void writeMethod(Forwarder forwarder, String field) {
        Method method = forwarder.first;
        Class<?>[] parameters = method.getParameterTypes();
        Class<?> result = method.getReturnType();
        CodeWriter code = new CodeWriter(file, 1 + CodeWriter.slots(parameters));
        code.load(Object.class, 0);
        code.field(GETFIELD, Proxy.class.getName(), "h", InvocationHandler.class);
        code.load(Object.class, 0);
        code.field(GETSTATIC, name, field, Method.class);
        pushArguments(code, parameters);
        Class<?>[] handlerTakes = { Object.class, Method.class, Object[].class };
        code.call(INVOKEINTERFACE, InvocationHandler.class, "invoke", Object.class, handlerTakes);
        code.unbox(result);
        code.returnValue(result);
        code.rethrow(RuntimeException.class);
        code.rethrow(Error.class);
        for (Class<?> checked : forwarder.thrown) {
            if (Throwable.class.isAssignableFrom(checked)) code.rethrow(checked);
        }
        code.wrapOthersIn(UndeclaredThrowableException.class);
        int flags = Modifier.PUBLIC | Modifier.FINAL | (method.getModifiers() & Modifier.VARARGS);
        file.method(flags, method.getName(), ClassWriter.descriptor(result, parameters), code, forwarder.thrown);
    }

    private static void pushArguments(CodeWriter code, Class<?>[] parameters) {
        if (parameters.length == 0) {
            code.op(ACONST_NULL);
            return;
        }
        code.push(parameters.length);
        code.op(ANEWARRAY, Object.class);
        int slot = 1;
        for (int i = 0; i < parameters.length; i++) {
            code.op(DUP);
            code.push(i);
            code.load(parameters[i], slot);
            code.box(parameters[i]);
            code.op(AASTORE);
            slot += CodeWriter.slots(parameters[i]);
        }
    }
}
