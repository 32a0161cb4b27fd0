import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;

public class Main {

    static final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    static volatile Object resurrected;

    static class Phoenix {

        @Override
        protected void finalize() {
            resurrected = this;
            events.add("finalized");
            throw new Error("ignored");
        }
    }

    static String awaitEvent() throws InterruptedException {
        String event;
        do System.gc(); while ((event = events.poll(50, TimeUnit.MILLISECONDS)) == null);
        return event;
    }

    static void dropPhoenix() {
        new Phoenix();
    }

    static void dropCleanable(Cleaner cleaner) {
        cleaner.register(new Object(), () -> events.add("cleaned"));
    }

    static Reference<Object> phantom(ReferenceQueue<Object> queue) {
        return new PhantomReference<>(new int[100], queue);
    }

    static void fill(Map<Object, String> map) {
        map.put(new Object(), "dropped");
    }

    public static void main(String[] args) throws Exception {
        dropPhoenix();
        System.out.println(awaitEvent() + " " + (resurrected != null));
        resurrected = null;
        dropCleanable(Cleaner.create());
        System.out.println(awaitEvent());

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> phantom = phantom(queue);
        System.gc();
        System.out.println((queue.remove() == phantom) + " " + phantom.refersTo(null));

        Map<Object, String> map = new WeakHashMap<>(Map.of(events, "kept"));
        fill(map);
        while (map.size() > 1) {
            System.gc();
            Thread.sleep(1);
        }
        System.runFinalization();
        System.out.println(map.values() + " " + events);
    }
}
