package android.util;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** A property that is a public getter, with perhaps a setter, or else a public field. */
final class ReflectedProperty<T, V> extends Property<T, V> {

    private final Method getter;
    private final Method setter;
    private final Field field;

    ReflectedProperty(Class<T> host, Class<V> type, String name) {
        super(type, name);
        String suffix = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        Method get = find(host, "get" + suffix);
        getter = get != null ? get : find(host, "is" + suffix);
        setter = getter == null ? null : find(host, "set" + suffix, getter.getReturnType());
        try {
            field = getter == null ? host.getField(name) : null;
        } catch (NoSuchFieldException e) {
            throw new NoSuchPropertyException("No accessor method or field found for property with name " + name);
        }
        if (field != null) field.trySetAccessible();
        Class<?> found = getter == null ? field.getType() : getter.getReturnType();
        if (type != found && type != MethodType.methodType(found).wrap().returnType()) {
            throw new NoSuchPropertyException(
                "Underlying type (" + found + ") does not match Property type (" + type + ")"
            );
        }
    }

    private static Method find(Class<?> host, String name, Class<?>... parameters) {
        try {
            Method method = host.getMethod(name, parameters);
            method.trySetAccessible();
            return method;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    @Override
    @SuppressWarnings("unchecked")
    public V get(T object) {
        try {
            return (V) (field != null ? field.get(object) : getter.invoke(object));
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    @Override
    public void set(T object, V value) {
        try {
            if (field != null) {
                field.set(object, value);
            } else if (setter != null) {
                setter.invoke(object, value);
            } else {
                super.set(object, value);
            }
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    private static RuntimeException failure(ReflectiveOperationException e) {
        return new RuntimeException(e instanceof InvocationTargetException ? e.getCause() : e);
    }

    @Override
    public boolean isReadOnly() {
        return field == null && setter == null;
    }
}
