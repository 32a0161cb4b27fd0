import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.zip.*;

public class Main {

    /** The JDK that compiles this has no dalvik.system. */
    static ClassLoader loader(String name, Object... args) throws Exception {
        for (var constructor : Class.forName("dalvik.system." + name).getConstructors()) {
            if (
                constructor.getParameterCount() == args.length && constructor.getParameterTypes()[0].isInstance(args[0])
            ) {
                return (ClassLoader) constructor.newInstance(args);
            }
        }
        throw new NoSuchMethodException(name);
    }

    static void usePlugin(String what, Callable<ClassLoader> loader) {
        try {
            Runnable lambda = (Runnable) (
                (Supplier<?>) loader.call().loadClass("Main$Plugin").getConstructor().newInstance()
            ).get();
            lambda.run();
            System.out.println(what + " => " + lambda.getClass().getClassLoader());
        } catch (Exception e) {
            System.out.println(what + " => " + e);
        }
    }

    public static void main(String[] args) throws Exception {
        byte[] dex = Base64.getDecoder().decode(args[0]);
        Files.write(Path.of("/tmp/plugin.dex"), dex);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(Path.of("/tmp/plugin.apk")))) {
            zip.putNextEntry(new ZipEntry("classes.dex"));
            zip.write(dex);
            zip.putNextEntry(new ZipEntry("note.txt"));
            zip.write("note".getBytes());
        }
        usePlugin("memory", () -> loader("InMemoryDexClassLoader", ByteBuffer.wrap(dex), null));
        usePlugin("file", () -> loader("PathClassLoader", "/nowhere.dex:/tmp/plugin.dex", null));
        usePlugin("zip", () -> loader("DexClassLoader", "/tmp/plugin.apk", null, null, null));
        System.out.println(
            "resource => " +
                new String(
                    loader("PathClassLoader", "/tmp/plugin.apk", null).getResourceAsStream("note.txt").readAllBytes()
                )
        );
        usePlugin("missing", () -> loader("PathClassLoader", "/nowhere.dex", null));
        usePlugin("truncated", () -> loader("InMemoryDexClassLoader", ByteBuffer.wrap(dex, 0, dex.length / 2), null));
    }
}
