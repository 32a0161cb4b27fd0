package jdk.internal.dextab;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import jdk.internal.misc.Unsafe;

/** Reads the fields that a user names. Like Target, it loads no type that a field only mentions. */
final class Fields {

    private Fields() {}

    /** Returns the field that a name means: "Lp/C;->f:I", where the type may be left out, or "p.C.f". */
    static int find(String text) {
        int colon = text.indexOf(':');
        String type = colon < 0 ? "" : text.substring(colon + 1);
        String untyped = colon < 0 ? text : text.substring(0, colon);
        if (!untyped.contains(".") && !untyped.contains("->")) {
            throw new IllegalArgumentException(text + " does not name a field: write it as p.C.f or Lp/C;->f:I");
        }
        Target.Name name = Target.Name.parse(untyped);
        List<Integer> all = new ArrayList<>();
        List<Integer> found = new ArrayList<>();
        Deque<Class<?>> classes = new ArrayDeque<>(List.of(Target.load(name.className())));
        while (found.isEmpty() && !classes.isEmpty()) {
            Class<?> c = classes.remove();
            for (int field : Members.fields(c)) {
                all.add(field);
                if (Members.fieldName(field).equals(name.member()) && descriptor(field).startsWith(type)) {
                    found.add(field);
                }
            }
            if (c.getSuperclass() != null) classes.addFirst(c.getSuperclass());
            for (Class<?> implemented : c.getInterfaces()) classes.addFirst(implemented);
        }
        if (found.size() == 1) return found.get(0);
        if (found.size() > 1) throw Target.refusal("that could be any of:", namesOf(found));
        all.sort(Comparator.comparing(field -> Calls.distance(name.member(), Members.fieldName(field))));
        throw Target.refusal("there is no field " + text + (all.isEmpty() ? "" : "; near matches:"), namesOf(all));
    }

    private static List<String> namesOf(List<Integer> fields) {
        List<String> names = new ArrayList<>();
        for (int field : fields) {
            names.add(owner(field).descriptorString() + "->" + Members.fieldName(field) + ":" + descriptor(field));
        }
        return names;
    }

    static boolean isStatic(int field) {
        return Modifier.isStatic(Members.fieldFlags(field));
    }

    /** Returns a field's value. The receiver of a static one is not used. */
    static Object read(int field, Object receiver) throws InvocationTargetException {
        Object holder = owner(field);
        if (isStatic(field)) {
            try {
                Unsafe.getUnsafe().ensureClassInitialized(owner(field));
            } catch (Error e) {
                throw new InvocationTargetException(e);
            }
        } else if (owner(field).isInstance(receiver)) {
            holder = receiver;
        } else {
            throw new IllegalArgumentException("the field needs a " + owner(field).getName() + " to be read from");
        }
        String type = descriptor(field);
        return type.length() == 1 ? Boxes.box(bits(field, holder), Target.erase(type)) : reference(field, holder);
    }

    static native Class<?> owner(int field);

    static native String descriptor(int field);

    // The holder of a static field is its class.

    private static native long bits(int field, Object holder);

    private static native Object reference(int field, Object holder);
}
