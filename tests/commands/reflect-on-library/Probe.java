public class Probe {

    static Object run() throws Exception {
        var year = java.time.LocalDate.class.getDeclaredField("year");
        year.setAccessible(true);
        return year.get(java.time.LocalDate.of(2020, 1, 2));
    }
}
