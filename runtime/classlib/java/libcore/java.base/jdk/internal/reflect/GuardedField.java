package jdk.internal.reflect;

import java.lang.reflect.Field;
import jdk.internal.libcore.DexPaths;
import jdk.internal.libcore.Openings;

/** Reads and writes a field of the library for an app, as far as {@link Openings} allows. */
public final class GuardedField extends DirectFieldAccessor {

    private final Field member;

    public GuardedField(Field field) {
        super(field, !Openings.mayWrite(field));
        member = field;
        MethodHandleAccessorFactory.ensureClassInitialized(field.getDeclaringClass());
    }

    @Override
    public Object get(Object object) {
        Object value = Openings.detached(super.get(object));
        if (!Openings.mayRead(member, value)) throw new SecurityException(refusal("the value of "));
        return value;
    }

    @Override
    public void set(Object object, Object value) throws IllegalAccessException {
        super.set(object, value);
        if (member.getName().equals("dexElements")) DexPaths.attachElements(object);
    }

    @Override
    protected void throwFinalFieldIllegalAccessException(String type, String value) throws IllegalAccessException {
        throw new IllegalAccessException(refusal("setting "));
    }

    private String refusal(String what) {
        return (
            what + member.getDeclaringClass().getName() + "." + member.getName() + " is internal to the class library"
        );
    }
}
