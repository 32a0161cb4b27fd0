import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

/** Takes more and more of each thing, until it is refused. */
public class Main {

    interface Taking {
        Object take(int count) throws Exception;
    }

    static void exhaust(String what, int most, Taking taking) throws Exception {
        List<Object> held = new ArrayList<>(most);
        Throwable refusal = null;
        try {
            while (held.size() < most) held.add(taking.take(held.size()));
        } catch (Exception | OutOfMemoryError e) {
            refusal = e;
        }
        for (Object taken : held) if (taken instanceof Closeable file) file.close();
        held = null;
        System.out.println(what + " => " + refusal);
    }

    public static void main(String[] args) throws Exception {
        exhaust("direct memory", 20, count -> ByteBuffer.allocateDirect(1 << 20));
        exhaust("open files", 1025, count -> new FileInputStream("/dev/null"));
        exhaust("bytes in files", 1, count -> {
            RandomAccessFile file = new RandomAccessFile("large", "rw");
            file.setLength(257 << 20);
            return file;
        });
        exhaust("threads", 4000, count -> {
            Thread thread = new Thread(() -> {
                while (true) java.util.concurrent.locks.LockSupport.park();
            });
            thread.setDaemon(true);
            thread.start();
            return thread;
        });
    }
}
