import java.util.*;
import java.util.stream.*;

// Long pipelines, and many short ones.
public class Main {

    record Person(String name, int age, String city, double pay) {}

    static final List<Person> PEOPLE = IntStream.range(0, 50_000)
        .mapToObj(i -> new Person("p" + i, (i * 31) % 80, "c" + (i % 37), (i * 7) % 1000))
        .toList();

    static long round() {
        long sum = PEOPLE.stream()
            .filter(p -> p.age > 30)
            .collect(Collectors.groupingBy(Person::city, TreeMap::new, Collectors.averagingDouble(Person::pay)))
            .size();
        sum += PEOPLE.stream()
            .sorted(Comparator.comparing(Person::city).thenComparingInt(Person::age))
            .limit(100)
            .map(Person::name)
            .collect(Collectors.joining(","))
            .length();
        sum += PEOPLE.stream()
            .flatMap(p -> Stream.of(p.age, p.age + 1))
            .distinct()
            .count();
        sum += IntStream.range(0, 3_000_000)
            .filter(i -> i % 3 == 0)
            .mapToLong(i -> (long) i * i)
            .sum();
        List<Integer> few = List.of(1, 2, 3, 4, 5, 6);
        for (int i = 0; i < 200_000; i++) {
            int offset = i;
            sum += few
                .stream()
                .map(x -> x + offset)
                .filter(x -> x % 2 == 0)
                .collect(Collectors.toList())
                .size();
        }
        return sum;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
