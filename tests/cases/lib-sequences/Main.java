import java.math.BigDecimal;
import java.util.*;
import java.util.stream.*;

public class Main {

    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        list.reversed().addFirst(6);
        System.out.println(list.removeFirst() + " " + list.getLast() + " " + list.reversed());
        SequencedMap<String, Integer> map = new LinkedHashMap<>(Map.of("b", 2));
        map.putFirst("a", 1);
        map.putLast("c", 3);
        System.out.println(map.reversed() + " " + map.pollFirstEntry() + " " + new TreeSet<>(list).reversed());

        System.out.println(list.stream().gather(Gatherers.windowFixed(2)).toList());
        System.out.println(list.stream().gather(Gatherers.windowSliding(4)).toList());
        System.out.println(
            list
                .stream()
                .gather(Gatherers.scan(() -> 0, Integer::sum))
                .toList()
        );
        Gatherer<Integer, ?, Integer> evensToTen = Gatherer.of((_, n, out) -> n <= 10 && (n % 2 != 0 || out.push(n)));
        System.out.println(
            Stream.iterate(1, n -> n + 1)
                .gather(evensToTen)
                .toList()
        );

        System.out.println(Math.clamp(12L, 0, 10) + " " + Math.ceilDiv(7, 2) + " " + Math.powExact(3, 9));
        System.out.println(Float.float16ToFloat(Float.floatToFloat16(0.1f)) + " " + 2e23 + " " + Long.compress(45, 15));
        System.out.println(BigDecimal.TEN.pow(300).multiply(new BigDecimal("2.500")).stripTrailingZeros());
        System.out.println(System.getenv("NO_SUCH_VARIABLE"));
        System.out.println(new StringBuilder().repeat("ab", 2) + Arrays.toString("a,b".splitWithDelimiters(",", 0)));
    }
}
