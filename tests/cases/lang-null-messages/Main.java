// What a NullPointerException says about the null that it met.
public class Main {

    static class Link {

        Link next;
        int[] counts;
        double[][] grid;
        String text;

        String text() {
            return text;
        }
    }

    static Link head = new Link();
    static Object lock;
    static RuntimeException failure;
    Link own;

    static void attempt(Runnable r) {
        try {
            r.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    int ownText() {
        return own.text.length();
    }

    public static void main(String[] args) {
        attempt(() -> head.next.next = head);
        attempt(() -> System.out.println(head.next.text));
        attempt(() -> head.text().isEmpty());
        attempt(() -> head.text.indexOf("a", 1));
        attempt(() -> System.out.println(head.counts.length));
        attempt(() -> head.counts[0] = 1);
        head.grid = new double[2][];
        attempt(() -> System.out.println(head.grid[1][0]));
        attempt(() -> {
            synchronized (lock) {
                System.out.println("locked");
            }
        });
        attempt(() -> {
            throw failure;
        });
        attempt(() -> new Main().ownText());
        attempt(() -> {
            throw new NullPointerException();
        });
        attempt(() -> {
            throw new NullPointerException("as given");
        });
        attempt(() -> java.util.Optional.of(head).map(Link::text).orElse("none").length());
        attempt(() ->
            java.util.stream.Stream.of((String) null)
                .map(String::length)
                .toList()
        );
    }
}
