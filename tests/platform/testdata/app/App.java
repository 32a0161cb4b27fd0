package app;

import android.content.Context;
import android.content.SharedPreferences;
import java.math.BigInteger;
import java.util.*;

public class App {

    static int calls;
    private final int base;

    public App() {
        this(100);
    }

    public App(int base) {
        this.base = base;
    }

    enum Color {
        RED,
        GREEN
    }

    private int plus(int n) {
        return base + n;
    }

    static int count() {
        return ++calls;
    }

    static void nothing() {}

    static void spin() {
        while (true) {}
    }

    static void exit() {
        System.exit(7);
    }

    static String all(boolean z, byte b, char c, short s, int i, long j, float f, double d) {
        return "" + z + b + c + s + i + j + f + d;
    }

    static Object same(Object o) {
        return o;
    }

    static String type(Object o) {
        return o.getClass().getSimpleName();
    }

    static byte[] reverse(byte[] b) {
        for (int i = 0, j = b.length - 1; i < j; i++, j--) {
            byte t = b[i];
            b[i] = b[j];
            b[j] = t;
        }
        return b;
    }

    static int[][] grid(int[][] rows) {
        return rows;
    }

    static String objects(Color c, BigInteger n, List<String> list, App app) {
        return c + " " + n.negate() + " " + list + " " + app.base;
    }

    static int first(String s) {
        return s == null ? -1 : s.charAt(0);
    }

    static int twice(int n) {
        return 2 * n;
    }

    static long twice(long n) {
        return 2 * n;
    }

    static String caller() {
        StackTraceElement frame = new Throwable().getStackTrace()[1],
            again = Thread.currentThread().getStackTrace()[3];
        return frame.getClassName() + " " + frame.getMethodName() + " " + frame.equals(again);
    }

    static String needsFramework(Context context) {
        SharedPreferences saved = context.getSharedPreferences("keys", 0);
        return context.getPackageName() + " " + saved.getInt("key", 0) + " " + Context.density();
    }

    static int ignoresContext(Context unused) {
        return 1;
    }

    static String sums() {
        return new App().plus(1) + " " + twice(2L) + " " + System.currentTimeMillis();
    }

    static int otherPlus(App self, int n) {
        return self.base - n;
    }

    static class Screen extends android.app.Activity implements SharedPreferences {

        static int decode() {
            return 6;
        }

        static String name(Context context) {
            return context.getPackageName();
        }

        String title() {
            return decode() + " " + name(this);
        }

        public int getInt(String key, int fallback) {
            return fallback;
        }
    }

    static class Jni {

        static {
            System.loadLibrary("secret");
        }

        static native int key(String name);

        static int pure() {
            return 5;
        }

        static int decode() {
            return key("k") + 1;
        }
    }
}
