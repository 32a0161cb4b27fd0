/** Each class loads a native library as it is initialised. Its state says whether it went on or fell back. */
public class Main {

    static void load() {
        System.loadLibrary("absent");
    }

    static void fail(Throwable cause) {
        throw new IllegalStateException(cause);
    }

    static boolean tryLoad() {
        try {
            load();
            return true;
        } catch (LinkageError e) {
            return false;
        }
    }

    static class Case {

        static String state;

        static void on() {
            state = "went on";
        }

        static void back() {
            state = "fell back";
        }
    }

    static class Plain extends Case {

        static {
            System.loadLibrary("absent");
            on();
        }
    }

    static class InHelper extends Case {

        static {
            load();
            on();
        }
    }

    static class ByPath extends Case {

        static {
            Runtime.getRuntime().load("/absent.so");
            on();
        }
    }

    static class Finally extends Case {

        static {
            try {
                load();
            } finally {
                on();
            }
        }
    }

    static class Locked extends Case {

        static {
            synchronized (Main.class) {
                load();
            }
            on();
        }
    }

    static class OtherType extends Case {

        static {
            try {
                load();
                on();
            } catch (Exception e) {
                back();
            }
        }
    }

    static class Rethrows extends Case {

        static {
            try {
                load();
                on();
            } catch (Error e) {
                back();
                throw e;
            }
        }
    }

    static class Wraps extends Case {

        static {
            try {
                load();
                on();
            } catch (Error e) {
                throw new RuntimeException(e);
            }
        }
    }

    static class HelperThrows extends Case {

        static {
            try {
                load();
                on();
            } catch (Error e) {
                fail(e);
            }
        }
    }

    static class Exits extends Case {

        static {
            try {
                load();
                on();
            } catch (Error e) {
                System.exit(1);
            }
        }
    }

    static class SortsOut extends Case {

        static {
            try {
                load();
                on();
            } catch (Throwable t) {
                if (t instanceof Error e) throw e;
                back();
            }
        }
    }

    static class Resource extends Case {

        static {
            try (var r = new java.io.StringReader("")) {
                load();
                on();
            }
        }
    }

    static class Flags extends Case {

        static {
            boolean loaded;
            try {
                load();
                loaded = true;
            } catch (Error e) {
                loaded = false;
            }
            if (!loaded) throw new IllegalStateException();
            on();
        }
    }

    static class SecondTry extends Case {

        static {
            try {
                load();
            } catch (UnsatisfiedLinkError e) {
                System.load("/absent.so");
                on();
            }
        }
    }

    static class Catches extends Case {

        static {
            try {
                load();
                on();
            } catch (UnsatisfiedLinkError e) {
                back();
            }
        }
    }

    static class CatchesAll extends Case {

        static {
            try {
                load();
                on();
            } catch (Throwable t) {
                back();
            }
        }
    }

    static class HelperCatches extends Case {

        static {
            if (tryLoad()) on();
            else back();
        }
    }

    static class AroundFinally extends Case {

        static {
            try {
                try {
                    load();
                } finally {
                    on();
                }
            } catch (Error e) {
                back();
            }
        }
    }

    static class CatchesWrapped extends Case {

        static {
            try {
                try {
                    load();
                    on();
                } catch (Error e) {
                    throw new java.io.IOException(e);
                }
            } catch (java.io.IOException e) {
                back();
            }
        }
    }

    static class Counts extends Case {

        static {
            try {
                load();
                on();
            } catch (Error e) {
                for (int i = 0; i == 0; i++) back();
            }
        }
    }

    static class Reflects extends Case {

        static {
            try {
                Main.class.getDeclaredMethod("load").invoke(null);
                on();
            } catch (Exception e) {
                back();
            }
        }
    }

    static class Probed {

        static {
            load();
        }
    }

    static class CallerCatches extends Case {

        static {
            try {
                new Probed();
                on();
            } catch (LinkageError e) {
                back();
            }
        }
    }

    static String outcome(String name) throws ClassNotFoundException {
        Case.state = null;
        Class.forName("Main$" + name);
        return Case.state;
    }
}
