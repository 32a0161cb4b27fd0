import java.util.NoSuchElementException;
import java.util.concurrent.*;

// A binding lasts for one call, and belongs to one thread.
public class Main {

    static final ScopedValue<String> USER = ScopedValue.newInstance();
    static final ScopedValue<Integer> DEPTH = ScopedValue.newInstance();

    static int nest(int left) throws InterruptedException {
        if (left == 0) {
            Thread.sleep(1);
            return DEPTH.get();
        }
        return ScopedValue.where(DEPTH, DEPTH.orElse(0) + 1).call(() -> nest(left - 1)) + DEPTH.orElse(0);
    }

    public static void main(String[] args) throws Exception {
        try {
            USER.get();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        ScopedValue.where(USER, "ann")
            .where(DEPTH, 10)
            .run(() -> {
                System.out.println(USER.get() + " " + DEPTH.get());
                try {
                    ScopedValue.where(USER, "bob").run(() -> {
                        throw new IllegalStateException(USER.get() + " " + DEPTH.get());
                    });
                } catch (IllegalStateException e) {
                    System.out.println(e.getMessage() + ", then " + USER.get());
                }
                System.out.println(
                    "in a plain child: " +
                        CompletableFuture.supplyAsync(USER::isBound, Thread::startVirtualThread).join()
                );
            });
        System.out.println(USER.isBound() + " " + nest(20));

        ScopedValue.where(USER, "cy").run(() -> System.out.println(new Throwable().getStackTrace().length + " frames"));

        ConcurrentSkipListSet<String> seen = new ConcurrentSkipListSet<>();
        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 5; i++) {
                int id = i;
                executor.submit(() ->
                    ScopedValue.where(USER, "user" + id).call(() ->
                        seen.add(USER.get() + ":" + nest(id + 1) + ":" + USER.get())
                    )
                );
            }
        }
        System.out.println(seen);
    }
}
