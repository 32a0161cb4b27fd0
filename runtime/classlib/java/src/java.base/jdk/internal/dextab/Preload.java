package jdk.internal.dextab;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.internal.misc.Unsafe;

/**
 * Uses what most programs use, so that the boot image holds it linked and initialised.
 *
 * <p>Every run downloads the classes that this touches, which startup.txt lists.
 * It must stay away from whatever reads the clock, entropy, the time zone or a file.
 */
final class Preload {

    private static final PrintStream SINK = new PrintStream(OutputStream.nullOutputStream(), true);

    private Preload() {}

    static void run() {
        try {
            text();
            input();
            collections();
            streams();
            Math.exp(1);
            Unsafe.getUnsafe().ensureClassInitialized(IO.class);
            throw new IllegalStateException(Preload.class.getSimpleName(), new IOException());
        } catch (IllegalStateException expected) {
            expected.printStackTrace(SINK);
        } catch (IOException e) {
            throw new InternalError(e);
        }
    }

    /** Is profiled, to choose the methods that are compiled with the image. It is no part of booting. */
    static void train() {
        run();
        Map<String, Integer> counts = new HashMap<>();
        List<String> lines = new ArrayList<>();
        Scanner scanner = new Scanner("1 one ".repeat(8));
        for (int i = 0; scanner.hasNextInt(); i++) {
            String line =
                i +
                ": " +
                (long) scanner.nextInt() +
                ' ' +
                scanner
                    .next()
                    .substring(i % 2)
                    .toLowerCase();
            System.out.println(line);
            System.out.printf("%3d %s %.1f%n", i, line.charAt(0), i / 3.0);
            counts.put(line, counts.getOrDefault(line, 0) + Integer.parseInt(line.split(":")[0]));
            lines.add(0, line);
        }
        Collections.sort(lines);
        System.out.print(new TreeSet<>(counts.keySet()).equals(new HashSet<>(lines)));
    }

    private static void text() {
        SINK.println(
            "text " +
                Integer.valueOf(1) +
                Long.valueOf(2) +
                Character.valueOf('\u20ac') +
                Math.sqrt(2) +
                Float.valueOf(0.1f)
        );
        SINK.printf("%s %5d %,d %x %.2f %b %c%n", "text", 1, 1000L, (byte) 1, 0.5, true, 'c');
        SINK.println(String.join(",", " a  B ".trim().toUpperCase().split("\\s+")).replaceAll("[a-z]+|(\\d)", "$1"));
        SINK.println(Double.parseDouble("1.5") + Integer.parseInt("1") + Thread.State.valueOf("NEW").ordinal());
    }

    private static void input() throws IOException {
        byte[] input = "1 2.5 word\nline\n".getBytes();
        Scanner scanner = new Scanner(new ByteArrayInputStream(input));
        SINK.println(
            scanner.nextInt() + scanner.nextDouble() + scanner.next() + scanner.nextLine() + scanner.hasNextLine()
        );
        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(SINK)));
        writer.println(
            new StringTokenizer(
                new BufferedReader(new InputStreamReader(new ByteArrayInputStream(input))).readLine()
            ).nextToken()
        );
        writer.flush();
    }

    private static void collections() {
        List<Integer> list = new ArrayList<>(Arrays.asList(3, 1, 2));
        list.sort(Comparator.comparing(Object::toString));
        Collections.sort(list);
        Map<String, Integer> map = new HashMap<>(Map.of("a", 1, "b", 2));
        SINK.println(
            List.of(
                new LinkedList<>(list),
                new ArrayDeque<>(list),
                new PriorityQueue<>(list),
                new TreeSet<>(list),
                new LinkedHashSet<>(list),
                new HashSet<>(list),
                map,
                map.values(),
                new TreeMap<>(map),
                new LinkedHashMap<>(map)
            )
        );
    }

    private static void streams() {
        SINK.println(
            IntStream.range(0, 3)
                .filter(i -> i > 0)
                .map(i -> i * i)
                .boxed()
                .sorted()
                .collect(Collectors.toList())
        );
        SINK.println(
            Stream.of("a", "b")
                .filter(s -> !s.isEmpty())
                .map(String::trim)
                .collect(Collectors.joining())
        );
        SINK.println(List.of("a").stream().mapToInt(String::length).sum() + Stream.of("a").toList().size());
    }
}
