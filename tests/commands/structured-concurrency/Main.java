import java.time.Duration;
import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.*;

// Subtasks inherit their owner's bindings, and end with their scope.
public class Main {

    static final ScopedValue<String> USER = ScopedValue.newInstance();

    static String never() throws InterruptedException {
        Thread.sleep(Duration.ofDays(1));
        return "late";
    }

    static String greet() throws InterruptedException {
        try (var scope = StructuredTaskScope.open()) {
            Subtask<String> name = scope.fork(() -> USER.get());
            Subtask<Boolean> virtual = scope.fork(() -> Thread.currentThread().isVirtual());
            scope.join();
            return name.get() + " " + virtual.get();
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(ScopedValue.where(USER, "ann").call(Main::greet));

        try (var scope = StructuredTaskScope.open()) {
            scope.fork(Main::never);
            scope.fork(() -> Integer.parseInt("x"));
            scope.join();
        } catch (FailedException e) {
            System.out.println(e.getCause());
        }

        try (var scope = StructuredTaskScope.open(Joiner.<String>anySuccessfulResultOrThrow())) {
            Subtask<String> slow = scope.fork(Main::never);
            scope.fork(() -> "first");
            System.out.println(scope.join() + " " + slow.state());
        }

        try (
            var scope = StructuredTaskScope.open(Joiner.awaitAll(), config -> config.withTimeout(Duration.ofMillis(20)))
        ) {
            scope.fork(Main::never);
            scope.join();
        } catch (TimeoutException e) {
            System.out.println("timed out");
        }

        try {
            ScopedValue.where(USER, "bob").run(() -> StructuredTaskScope.open());
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
