package java.lang.reflect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;

/** Makes the reflective objects of a class's members. */
@Patch("java.lang.reflect.ReflectAccess")
public final class ReflectAccessPatch {

    public static Field[] fields(Class<?> c, boolean publicOnly) {
        List<Field> fields = new ArrayList<>();
        for (int field : Members.fields(c)) {
            if (!publicOnly || Modifier.isPublic(Members.fieldFlags(field))) {
                fields.add(field(c, field));
            }
        }
        return fields.toArray(new Field[0]);
    }

    /** Returns a declared field, or null, and loads the type of no other. */
    public static Field field(Class<?> c, String name) {
        for (int field : Members.fields(c)) {
            if (Members.fieldName(field).equals(name)) {
                return field(c, field);
            }
        }
        return null;
    }

    private static Field field(Class<?> c, int field) {
        int flags = Members.fieldFlags(field);
        boolean trustedFinal = Modifier.isFinal(flags) && (Modifier.isStatic(flags) || c.isHidden() || c.isRecord());
        return new Field(
            c,
            Members.fieldName(field),
            Members.fieldType(field),
            flags,
            trustedFinal,
            field,
            Members.signature(c, Members.FIELD, field),
            Members.annotations(c, Members.FIELD, field)
        );
    }

    /**
     * Returns a declared method or constructor, or null, and loads the types of no other. A bridge is the last
     * choice.
     */
    public static Executable executable(Class<?> c, String name, Class<?>[] types) {
        StringJoiner parameters = new StringJoiner("", "(", ")");
        for (Class<?> type : types) {
            parameters.add(type == null ? "V" : type.descriptorString());
        }
        int found = 0;
        for (int method : Members.methods(c)) {
            if (
                Members.methodName(method).equals(name) &&
                Members.methodDescriptor(method).startsWith(parameters.toString()) &&
                (found == 0 || (Members.methodFlags(found) & Modifier.BRIDGE) != 0)
            ) {
                found = method;
            }
        }
        if (found == 0 || name.equals("<clinit>") || !Arrays.equals(Members.parameterTypes(found), types)) {
            return null;
        }
        return name.equals("<init>") ? constructor(c, found) : method(c, found);
    }

    public static Method[] methods(Class<?> c, boolean publicOnly) {
        List<Method> methods = new ArrayList<>();
        for (int method : Members.methods(c)) {
            if (
                (!publicOnly || Modifier.isPublic(Members.methodFlags(method))) &&
                Members.methodName(method).charAt(0) != '<'
            ) {
                methods.add(method(c, method));
            }
        }
        return methods.toArray(new Method[0]);
    }

    private static Method method(Class<?> c, int method) {
        return new Method(
            c,
            Members.methodName(method),
            Members.parameterTypes(method),
            Members.returnType(method),
            exceptions(c, method),
            Members.methodFlags(method),
            method,
            Members.signature(c, Members.METHOD, method),
            Members.annotations(c, Members.METHOD, method),
            Members.annotations(c, Members.PARAMETERS, method),
            c.isAnnotation() ? Members.annotations(c, Members.DEFAULT, method) : null
        );
    }

    public static Constructor<?>[] constructors(Class<?> c, boolean publicOnly) {
        List<Constructor<?>> constructors = new ArrayList<>();
        for (int method : Members.methods(c)) {
            if (
                (!publicOnly || Modifier.isPublic(Members.methodFlags(method))) &&
                Members.methodName(method).equals("<init>")
            ) {
                constructors.add(constructor(c, method));
            }
        }
        return constructors.toArray(new Constructor<?>[0]);
    }

    private static Constructor<?> constructor(Class<?> c, int method) {
        return new Constructor<>(
            c,
            Members.parameterTypes(method),
            exceptions(c, method),
            Members.methodFlags(method),
            method,
            Members.signature(c, Members.METHOD, method),
            Members.annotations(c, Members.METHOD, method),
            Members.annotations(c, Members.PARAMETERS, method)
        );
    }

    private static Class<?>[] exceptions(Class<?> c, int method) {
        return Members.resolveAll(c, Members.system(c, Members.METHOD, method, "Throws", "value"));
    }

    static Parameter[] parameters(Executable executable, int method) {
        Class<?> c = executable.getDeclaringClass();
        String[] names = Members.system(c, Members.METHOD, method, "MethodParameters", "names");
        String[] flags = Members.system(c, Members.METHOD, method, "MethodParameters", "accessFlags");
        if (names == null || flags == null) {
            return null;
        }
        if (names.length != flags.length) {
            throw new MalformedParametersException(
                "MethodParameters has " + names.length + " names but " + flags.length + " flags"
            );
        }
        Parameter[] parameters = new Parameter[names.length];
        for (int i = 0; i < names.length; i++) {
            parameters[i] = new Parameter(names[i], Integer.parseInt(flags[i]), executable, i);
        }
        return parameters;
    }

    public static RecordComponent[] recordComponents(Class<?> c) {
        String[] names = Members.system(c, Members.CLASS, 0, "Record", "componentNames");
        String[] types = Members.system(c, Members.CLASS, 0, "Record", "componentTypes");
        String[] signatures = Members.system(c, Members.CLASS, 0, "Record", "componentSignatures");
        RecordComponent[] components = new RecordComponent[names.length];
        for (int i = 0; i < names.length; i++) {
            RecordComponentPatch component = new RecordComponentPatch();
            int accessor = Members.findMethod(c, names[i], "()" + types[i]);
            component.clazz = c;
            component.name = names[i].intern();
            component.type = Members.resolve(c, types[i]);
            component.accessor = accessor == 0 ? null : method(c, accessor).copy();
            component.signature = signatures != null && i < signatures.length ? signatures[i] : null;
            component.annotations = Members.annotations(c, Members.COMPONENT, i);
            component.typeAnnotations = Members.annotations(c, Members.COMPONENT + Members.TYPES, i);
            components[i] = (RecordComponent) (Object) component;
        }
        return components;
    }
}
