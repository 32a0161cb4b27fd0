import java.io.*;
import java.lang.invoke.MethodHandles;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Main {

    public static class Parent {

        @Override
        public String toString() {
            return "made by " + getClass().getClassLoader().getName();
        }
    }

    /** Writes a public class that has only a constructor. */
    static byte[] classFile(String name, String superName, int version) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(version);
        out.writeShort(10);
        for (String text : List.of(name, superName, "<init>", "()V", "Code")) {
            out.write(1);
            out.writeUTF(text);
        }
        out.write(new byte[] { 7, 0, 1, 7, 0, 2, 12, 0, 3, 0, 4, 10, 0, 7, 0, 8 });
        for (int word : new int[] { 0x21, 6, 7, 0, 0, 1, 1, 3, 4, 1, 5, 0, 17, 1, 1, 0, 5 }) out.writeShort(word);
        out.write(new byte[] { 0x2a, (byte) 0xb7, 0, 9, (byte) 0xb1, 0, 0, 0, 0, 0, 0 });
        return bytes.toByteArray();
    }

    static class Loader extends ClassLoader {

        final Map<String, String> supers;
        final Set<String> asked = new HashSet<>();

        Loader(String name, Map<String, String> supers) {
            super(name, Main.class.getClassLoader());
            this.supers = supers;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (asked.add(name)) System.out.println(getName() + " finds " + name);
            if (!supers.containsKey(name)) throw new ClassNotFoundException(name);
            try {
                return define(name, classFile(name, supers.get(name), 52));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }

        boolean has(String name) {
            return findLoadedClass(name) != null;
        }
    }

    static void attempt(String what, Callable<Object> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Throwable e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    public static void main(String[] args) throws Exception {
        Map<String, String> supers = Map.of(
            "A",
            "B",
            "B",
            "Main$Parent",
            "Orphan",
            "Gone",
            "Hen",
            "Egg",
            "Egg",
            "Hen",
            "Text",
            "java/lang/String"
        );
        Loader one = new Loader("one", supers),
            two = new Loader("two", supers);
        Class<?> a = Class.forName("A", true, one);
        System.out.println(
            a.getConstructor().newInstance() + " " + one.has("B") + " " + two.has("B") + " " + (a == two.loadClass("A"))
        );
        System.out.println(
            (Class.forName("[LA;", false, one) == a.arrayType()) + " " + (a.getModule() == one.getUnnamedModule())
        );
        for (String name : List.of("Orphan", "Hen", "Text", "Nobody")) attempt(name, () -> one.loadClass(name));
        attempt("twice", () -> one.define("A", classFile("A", "B", 52)));
        attempt("wrong name", () -> one.define("C", classFile("D", "B", 52)));
        attempt("no name", () -> one.define(null, classFile("p/D", "B", 52)).getPackage());
        attempt("core", () -> one.define("java.lang.String", classFile("java/lang/String", "B", 52)));
        attempt("core, unnamed", () -> one.define(null, classFile("java/lang/Evil", "B", 52)));
        attempt("future", () -> one.define("E", classFile("E", "B", 99)));
        attempt("truncated", () -> one.define("F", Arrays.copyOf(classFile("F", "B", 52), 40)));
        attempt("lookup", () ->
            MethodHandles.lookup()
                .defineClass(classFile("G", "Main$Parent", 52))
                .getConstructor()
                .newInstance()
        );
        Class<?> hidden = MethodHandles.lookup()
            .defineHiddenClass(classFile("H", "Main$Parent", 52), true, MethodHandles.Lookup.ClassOption.NESTMATE)
            .lookupClass();
        System.out.println(hidden.isHidden() + " " + hidden.getName().startsWith("H/0x") + " " + hidden.getNestHost());
        attempt("hidden by name", () -> Class.forName("H"));

        Path folder = Files.createTempDirectory("classes"),
            services = Files.createDirectories(folder.resolve("META-INF/services"));
        Path plugin = Files.write(folder.resolve("Plugin.class"), classFile("Plugin", "Main$Parent", 52));
        Path entry = Files.writeString(services.resolve("Main$Parent"), "Plugin\n");
        try (
            URLClassLoader loader = new URLClassLoader(
                "url",
                new URL[] { folder.toUri().toURL() },
                Main.class.getClassLoader()
            )
        ) {
            ServiceLoader.load(Parent.class, loader).forEach(System.out::println);
        }
        for (Path path : List.of(plugin, entry, services, services.getParent(), folder)) Files.delete(path);

        ClassLoader app = Main.class.getClassLoader();
        System.out.println(
            app.getName() +
                " " +
                app.getParent().getName() +
                " " +
                (app == ClassLoader.getSystemClassLoader()) +
                " " +
                String.class.getClassLoader()
        );
        System.out.println(
            app.getResource("no/such/file") +
                " " +
                String.class.getPackage() +
                " " +
                ModuleLayer.boot().findModule("java.logging").get()
        );
        System.out.println(java.util.random.RandomGeneratorFactory.of("Xoshiro256PlusPlus").create(1L).nextInt(1000));
    }
}
