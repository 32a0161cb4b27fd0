import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.Callable;

/** Reads and writes a field of each type as each type, and prints what comes of it. */
public class Main {

    static class Fields {

        boolean z = true;
        byte b = -2;
        char c = 'c';
        short s = -300;
        int i = 16_777_217;
        volatile long j = -(1L << 40) - 1;
        float f = 1.5f;
        static double d = 0.1;
        String text = "text";
        final int fixed = "abc".length();
        static final long CONSTANT = 5;
    }

    interface Setter {
        void set(Field field, Object target) throws Exception;
    }

    static final List<Setter> SETTERS = List.of(
        (field, target) -> field.setBoolean(target, false),
        (field, target) -> field.setByte(target, (byte) -7),
        (field, target) -> field.setChar(target, 'x'),
        (field, target) -> field.setShort(target, (short) -400),
        (field, target) -> field.setInt(target, -70_000),
        (field, target) -> field.setLong(target, 1L << 50),
        (field, target) -> field.setFloat(target, -2.5f),
        (field, target) -> field.setDouble(target, 1e100),
        (field, target) -> field.set(target, 'y'),
        (field, target) -> field.set(target, 9L),
        (field, target) -> field.set(target, "other"),
        (field, target) -> field.set(target, null)
    );

    static String outcome(Callable<Object> action) {
        try {
            return String.valueOf(action.call());
        } catch (Exception e) {
            return e.getClass().getSimpleName();
        }
    }

    static void explain(Callable<Object> action) {
        try {
            action.call();
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static Object afterSetting(Setter setter, Field field, Object target) throws Exception {
        setter.set(field, target);
        return field.get(target);
    }

    static void report(Field field, Object target) {
        List<Callable<Object>> getters = List.of(
            () -> field.get(target),
            () -> field.getBoolean(target),
            () -> field.getByte(target),
            () -> field.getChar(target),
            () -> field.getShort(target),
            () -> field.getInt(target),
            () -> field.getLong(target),
            () -> field.getFloat(target),
            () -> field.getDouble(target)
        );
        StringBuilder line = new StringBuilder(field.getName());
        getters.forEach(getter -> line.append(' ').append(outcome(getter)));
        SETTERS.forEach(setter -> line.append(' ').append(outcome(() -> afterSetting(setter, field, target))));
        System.out.println(line.toString().replace("IllegalArgumentException", "-").replace("Exception", ""));
    }

    public static void main(String[] args) throws Exception {
        for (String name : "z b c s i j f d text fixed CONSTANT".split(" ")) {
            report(Fields.class.getDeclaredField(name), new Fields());
        }
        Field number = Fields.class.getDeclaredField("i");
        Field fixed = Fields.class.getDeclaredField("fixed");
        report(number, null);
        report(number, "a stranger");
        explain(() -> number.get("a stranger"));
        explain(() -> number.getShort(new Fields()));
        explain(() -> afterSetting(SETTERS.get(4), number, "a stranger"));
        explain(() -> afterSetting(SETTERS.get(5), number, new Fields()));
        explain(() -> afterSetting(SETTERS.get(8), number, "a stranger"));
        explain(() -> afterSetting(SETTERS.get(10), number, new Fields()));
        explain(() -> afterSetting(SETTERS.get(11), number, new Fields()));
        explain(() -> afterSetting(SETTERS.get(1), fixed, new Fields()));
        fixed.setAccessible(true);
        report(fixed, new Fields());
    }
}
