import static org.junit.Assert.*;

import org.junit.*;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.*;
import org.junit.runner.notification.*;
import org.junit.runners.Parameterized;

public class Main {

    @RunWith(Parameterized.class)
    public static class Suite {

        @Parameterized.Parameters(name = "{0}")
        public static Object[] values() {
            return new Object[] { 1, 2 };
        }

        @Parameterized.Parameter
        public int value;

        @Rule
        public TemporaryFolder folder = new TemporaryFolder();

        @BeforeClass
        public static void first() {
            System.out.println("before");
        }

        @Test
        public void compares() throws Exception {
            assertTrue(folder.newFile().exists());
            assertEquals(1, value);
        }

        @Test(expected = ArithmeticException.class)
        public void divides() {
            value /= value - 1;
        }

        @Test(timeout = 600_000)
        public void onAnotherThread() {
            assertArrayEquals(new int[] { 2 }, new int[] { value });
        }

        @Ignore
        @Test
        public void ignored() {}
    }

    public static void main(String[] args) {
        Result result = JUnitCore.runClasses(Suite.class);
        System.out.println(result.getRunCount() + " run, " + result.getIgnoreCount() + " ignored");
        for (Failure failure : result.getFailures()) {
            System.out.println(failure);
            failure
                .getTrimmedTrace()
                .lines()
                .filter(line -> line.contains("at Main"))
                .forEach(System.out::println);
        }
    }
}
