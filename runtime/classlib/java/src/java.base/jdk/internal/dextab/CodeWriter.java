package jdk.internal.dextab;

/** Writes the code of one method for a {@link ClassWriter}: a straight line, and then handlers of its exceptions. */
public final class CodeWriter {

    // The opcodes (JVMS 6.5) that take no operand.
    public static final int ACONST_NULL = 0x01;
    public static final int AALOAD = 0x32;
    public static final int AASTORE = 0x53;
    public static final int POP = 0x57;
    public static final int DUP = 0x59;
    public static final int ATHROW = 0xbf;
    private static final int DUP_X1 = 0x5a;
    private static final int SWAP = 0x5f;
    private static final int IRETURN = 0xac;
    private static final int RETURN = 0xb1;

    // Those that take one.
    public static final int GETSTATIC = 0xb2;
    public static final int PUTSTATIC = 0xb3;
    public static final int GETFIELD = 0xb4;
    public static final int INVOKEVIRTUAL = 0xb6;
    public static final int INVOKESPECIAL = 0xb7;
    public static final int INVOKESTATIC = 0xb8;
    public static final int INVOKEINTERFACE = 0xb9;
    public static final int LDC_W = 0x13;
    public static final int NEW = 0xbb;
    public static final int ANEWARRAY = 0xbd;
    public static final int CHECKCAST = 0xc0;
    private static final int SIPUSH = 0x11;
    private static final int ILOAD = 0x15;

    /** The most that a line keeps on the stack besides the arguments of one call. */
    private static final int SPARE_STACK = 8;
    private static final int MOST_ARGUMENTS = 255;
    private static final int HANDLER_SIZE = 8;

    private final ClassWriter file;
    private final int locals;
    private final ClassWriter.Bytes code = new ClassWriter.Bytes();
    private final ClassWriter.Bytes handlers = new ClassWriter.Bytes();
    private int guardedStart;
    private int guardedEnd;

    /** Locals is how many slots the method's receiver and parameters take. */
    public CodeWriter(ClassWriter file, int locals) {
        this.file = file;
        this.locals = locals;
    }

    public static int slots(Class<?>... types) {
        int slots = 0;
        for (Class<?> type : types) {
            slots += type == long.class || type == double.class ? 2 : 1;
        }
        return slots;
    }

    /** Returns how far the opcode for a type is from the one for int, among loads and among returns. */
    private static int variant(Class<?> type) {
        if (!type.isPrimitive()) return 4;
        if (type == double.class) return 3;
        if (type == float.class) return 2;
        return type == long.class ? 1 : 0;
    }

    public void op(int opcode) {
        code.write(opcode);
    }

    private void op(int opcode, int operand) {
        code.write(opcode);
        code.u2(operand);
    }

    public void op(int opcode, Class<?> type) {
        op(opcode, file.classNamed(type.getName()));
    }

    public void push(int small) {
        op(SIPUSH, small);
    }

    public void push(String text) {
        op(LDC_W, file.string(text));
    }

    public void pushClassNamed(String name) {
        op(LDC_W, file.classNamed(name));
    }

    /** Pushes a type that the class has access to. */
    public void push(Class<?> type) {
        if (type.isPrimitive()) {
            field(GETSTATIC, Boxes.boxedType(type).getName(), "TYPE", Class.class);
        } else {
            op(LDC_W, type);
        }
    }

    public void load(Class<?> type, int slot) {
        code.write(ILOAD + variant(type));
        code.write(slot);
    }

    public void field(int opcode, String owner, String name, Class<?> type) {
        op(opcode, file.member(ClassWriter.FIELD, owner, name, type.descriptorString()));
    }

    public void call(int opcode, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        int tag = owner.isInterface() ? ClassWriter.INTERFACE_METHOD : ClassWriter.METHOD;
        op(opcode, file.member(tag, owner.getName(), name, ClassWriter.descriptor(result, parameters)));
        if (opcode == INVOKEINTERFACE) {
            code.write(1 + slots(parameters));
            code.write(0);
        }
    }

    /** Turns the value on the stack into an object. For void there is none, and that gives null. */
    public void box(Class<?> type) {
        if (type == void.class) {
            op(ACONST_NULL);
        } else if (type.isPrimitive()) {
            Class<?> box = Boxes.boxedType(type);
            call(INVOKESTATIC, box, "valueOf", box, type);
        }
    }

    /** Undoes {@link #box}, and widens nothing. */
    public void unbox(Class<?> type) {
        if (type == void.class) {
            op(POP);
            return;
        }
        Class<?> box = Boxes.boxedType(type);
        op(CHECKCAST, box);
        if (type.isPrimitive()) {
            call(INVOKEVIRTUAL, box, type.getName() + "Value", type);
        }
    }

    /** Ends the line. */
    public void returnValue(Class<?> type) {
        guardedEnd = code.size();
        op(type == void.class ? RETURN : IRETURN + variant(type));
    }

    /** Keeps the line so far from the handlers. */
    public void guardFromHere() {
        guardedStart = code.size();
    }

    /** Adds a handler that lets a kind of exception pass. */
    public void rethrow(Class<?> caught) {
        handlers.u2(guardedStart, guardedEnd, code.size(), file.classNamed(caught.getName()));
        op(ATHROW);
    }

    /** Adds a handler that makes any other exception the cause of a new one. */
    public void wrapOthersIn(Class<?> wrapper) {
        handlers.u2(guardedStart, guardedEnd, code.size(), 0);
        op(NEW, wrapper);
        op(DUP_X1);
        op(SWAP);
        call(INVOKESPECIAL, wrapper, "<init>", void.class, Throwable.class);
        op(ATHROW);
    }

    /** Returns the content of the Code attribute. */
    ClassWriter.Bytes finish() {
        ClassWriter.Bytes attribute = new ClassWriter.Bytes();
        attribute.u2(MOST_ARGUMENTS + SPARE_STACK, locals, 0, code.size());
        attribute.writeBytes(code.toByteArray());
        attribute.u2(handlers.size() / HANDLER_SIZE);
        attribute.writeBytes(handlers.toByteArray());
        attribute.u2(0); // It has no attributes of its own.
        return attribute;
    }
}
