import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.function.Function;

/** Its argument is its own dex. */
public class Main {

    public static class Trouble extends RuntimeException {

        public long detail = 42;
    }

    public static class Thrower implements Runnable {

        public void run() {
            throw new Trouble();
        }
    }

    public static class Catcher implements Function<Runnable, String> {

        public String apply(Runnable thrower) {
            try {
                thrower.run();
                return "returned";
            } catch (Trouble own) {
                return "caught " + own.detail;
            } catch (RuntimeException other) {
                return "passed over";
            }
        }
    }

    static ClassLoader loader(String dex, ClassLoader parent) throws Exception {
        return (ClassLoader) Class.forName("dalvik.system.InMemoryDexClassLoader")
            .getConstructor(ByteBuffer.class, ClassLoader.class)
            .newInstance(ByteBuffer.wrap(Base64.getDecoder().decode(dex)), parent);
    }

    @SuppressWarnings("unchecked")
    static <T> T make(ClassLoader loader, String name) throws Exception {
        return (T) loader.loadClass(name).getConstructor().newInstance();
    }

    static void attempt(String what, ClassLoader catching, ClassLoader throwing) throws Exception {
        System.out.println(
            what +
                " => " +
                Main.<Function<Runnable, String>>make(catching, "Main$Catcher").apply(make(throwing, "Main$Thrower"))
        );
    }

    public static void main(String[] args) throws Exception {
        ClassLoader first = loader(args[0], null);
        ClassLoader sharing = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.equals("Main$Trouble")) throw new ClassNotFoundException(name);
                return first.loadClass(name);
            }
        };
        attempt("same loader", first, first);
        attempt("another loader", loader(args[0], null), first);
        attempt("application", Main.class.getClassLoader(), first);
        attempt("shared through a parent", loader(args[0], sharing), first);
    }
}
