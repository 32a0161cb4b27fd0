package jdk.internal.dextab;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.lang.classfile.ClassFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the class files of proxies and of reflection's accessors. The JDK's class-file API could, but it takes a
 * large download and longer to start than most programs run. The dexer needs no stack maps, so none are written.
 */
public final class ClassWriter {

    // The tags of constants (JVMS 4.4).
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    static final int FIELD = 9;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;

    private static final int VERSION = ClassFile.JAVA_8_VERSION;

    /** A part of a class file. Numbers are big-endian. */
    static final class Bytes extends ByteArrayOutputStream {

        void u2(int... values) {
            for (int value : values) {
                if (value > 0xffff) {
                    throw new IllegalArgumentException("the class is too large for a class file");
                }
                write(value >> 8);
                write(value);
            }
        }

        /** Writes modified UTF-8 (JVMS 4.4.7). DataOutputStream would load the machinery of VarHandles. */
        void utf(String text) {
            Bytes encoded = new Bytes();
            for (char c : text.toCharArray()) {
                if (c != 0 && c < 0x80) {
                    encoded.write(c);
                    continue;
                }
                if (c < 0x800) {
                    encoded.write(0xc0 | (c >> 6));
                } else {
                    encoded.write(0xe0 | (c >> 12));
                    encoded.write(0x80 | ((c >> 6) & 0x3f));
                }
                encoded.write(0x80 | (c & 0x3f));
            }
            u2(encoded.size());
            writeBytes(encoded.toByteArray());
        }

        void attribute(int name, Bytes content) {
            u2(name, content.size() >> 16, content.size() & 0xffff);
            writeBytes(content.toByteArray());
        }
    }

    private final Bytes pool = new Bytes();
    /** The index of each constant, by its tag and what follows that. */
    private final Map<String, Integer> constants = new HashMap<>();
    private final Bytes header = new Bytes();
    private final List<Bytes> fields = new ArrayList<>();
    private final List<Bytes> methods = new ArrayList<>();

    /** Names are binary names, here and wherever a class is named. */
    public ClassWriter(int flags, String name, Class<?> superclass, List<Class<?>> interfaces) {
        header.u2(flags, classNamed(name), classNamed(superclass.getName()), interfaces.size());
        for (Class<?> implemented : interfaces) {
            header.u2(classNamed(implemented.getName()));
        }
    }

    public static String descriptor(Class<?> result, Class<?>... parameters) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : parameters) {
            text.append(parameter.descriptorString());
        }
        return text + ")" + result.descriptorString();
    }

    public void field(int flags, String name, Class<?> type) {
        Bytes field = new Bytes();
        field.u2(flags, text(name), text(type.descriptorString()), 0);
        fields.add(field);
    }

    public void method(int flags, String name, String descriptor, CodeWriter code, List<Class<?>> thrown) {
        Bytes exceptions = new Bytes();
        exceptions.u2(thrown.size());
        for (Class<?> exception : thrown) {
            exceptions.u2(classNamed(exception.getName()));
        }
        Bytes method = new Bytes();
        method.u2(flags, text(name), text(descriptor), 2);
        method.attribute(text("Code"), code.finish());
        method.attribute(text("Exceptions"), exceptions);
        methods.add(method);
    }

    public byte[] finish() {
        Bytes file = new Bytes();
        file.u2(0xcafe, 0xbabe, 0, VERSION, constants.size() + 1);
        file.writeBytes(pool.toByteArray());
        file.writeBytes(header.toByteArray());
        for (List<Bytes> members : List.of(fields, methods)) {
            file.u2(members.size());
            for (Bytes member : members) {
                file.writeBytes(member.toByteArray());
            }
        }
        file.u2(0); // The class has no attributes.
        return file.toByteArray();
    }

    int classNamed(String name) {
        return constant(CLASS, text(name.replace('.', '/')));
    }

    int string(String value) {
        return constant(STRING, text(value));
    }

    int member(int tag, String owner, String name, String descriptor) {
        return constant(tag, classNamed(owner), constant(NAME_AND_TYPE, text(name), text(descriptor)));
    }

    private int text(String value) {
        if (isNew(UTF8, value)) {
            pool.utf(value);
        }
        return constants.get(UTF8 + ":" + value);
    }

    private int constant(int tag, int... operands) {
        String key = Arrays.toString(operands);
        if (isNew(tag, key)) {
            pool.u2(operands);
        }
        return constants.get(tag + ":" + key);
    }

    /** Begins a constant unless the pool has it, and reports whether it did. */
    private boolean isNew(int tag, String key) {
        boolean isNew = constants.putIfAbsent(tag + ":" + key, constants.size() + 1) == null;
        if (isNew) {
            pool.write(tag);
        }
        return isNew;
    }
}
