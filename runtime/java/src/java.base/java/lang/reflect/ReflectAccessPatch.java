package java.lang.reflect;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;

/** Makes the reflective objects of a class's members. */
@Patch("java.lang.reflect.ReflectAccess")
public final class ReflectAccessPatch {
    public static Field[] fields(Class<?> c, boolean publicOnly) {
        List<Field> fields = new ArrayList<>();
        for (int field : Members.fields(c)) {
            int flags = Members.fieldFlags(field);
            if (!publicOnly || Modifier.isPublic(flags)) {
                boolean trustedFinal = Modifier.isFinal(flags) && (Modifier.isStatic(flags) || c.isHidden() || c.isRecord());
                fields.add(new Field(c, Members.fieldName(field), Members.fieldType(field), flags, trustedFinal, field,
                        Members.signature(c, Members.FIELD, field), Members.annotations(c, Members.FIELD, field)));
            }
        }
        return fields.toArray(new Field[0]);
    }

    public static Method[] methods(Class<?> c, boolean publicOnly) {
        List<Method> methods = new ArrayList<>();
        for (int method : Members.methods(c)) {
            if ((!publicOnly || Modifier.isPublic(Members.methodFlags(method))) && Members.methodName(method).charAt(0) != '<') {
                methods.add(method(c, method));
            }
        }
        return methods.toArray(new Method[0]);
    }

    private static Method method(Class<?> c, int method) {
        return new Method(c, Members.methodName(method), Members.parameterTypes(method), Members.returnType(method),
                exceptions(c, method), Members.methodFlags(method), method, Members.signature(c, Members.METHOD, method),
                Members.annotations(c, Members.METHOD, method), Members.annotations(c, Members.PARAMETERS, method),
                c.isAnnotation() ? Members.annotations(c, Members.DEFAULT, method) : null);
    }

    public static Constructor<?>[] constructors(Class<?> c, boolean publicOnly) {
        List<Constructor<?>> constructors = new ArrayList<>();
        for (int method : Members.methods(c)) {
            int flags = Members.methodFlags(method);
            if ((!publicOnly || Modifier.isPublic(flags)) && Members.methodName(method).equals("<init>")) {
                constructors.add(new Constructor<>(c, Members.parameterTypes(method), exceptions(c, method), flags, method,
                        Members.signature(c, Members.METHOD, method), Members.annotations(c, Members.METHOD, method),
                        Members.annotations(c, Members.PARAMETERS, method)));
            }
        }
        return constructors.toArray(new Constructor<?>[0]);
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
            throw new MalformedParametersException("MethodParameters has " + names.length + " names but " + flags.length + " flags");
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
            components[i] = (RecordComponent) (Object) component;
        }
        return components;
    }
}
