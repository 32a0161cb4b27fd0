import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.zip.*;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;

public class Main {

    interface Hidden {
        int get();
    }

    static class Members {

        static int first;
        int zebra;
        int apple;

        void run() {}

        void add() {}

        private void secret() {}
    }

    static String text;
    static Members members;
    static int zero;

    static String outcome(Callable<Object> code) {
        try {
            return String.valueOf(code.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(String name, Callable<Object> code) {
        System.out.println(name + ": " + outcome(code));
    }

    static List<String> names(Member[] all) {
        return Arrays.stream(all).map(Member::getName).toList();
    }

    static SimpleDateFormat dates(String pattern) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("Asia/Tokyo"));
        return format;
    }

    public static String frames() {
        StackTraceElement[] trace = Thread.currentThread().getStackTrace();
        return trace[0] + " " + trace[1].getMethodName() + " " + trace[2].getMethodName() + " " + trace[3];
    }

    static String localName() throws Exception {
        StringBuilder seen = new StringBuilder();
        String xml = "<!DOCTYPE a SYSTEM 'absent.dtd'><a/>";
        SAXParserFactory.newInstance()
            .newSAXParser()
            .parse(
                new InputSource(new StringReader(xml)),
                new DefaultHandler() {
                    @Override
                    public void startElement(String uri, String local, String name, Attributes attributes) {
                        seen.append(local);
                    }
                }
            );
        return seen.toString();
    }

    static Object sortsWhileIterating() {
        List<Integer> list = new ArrayList<>(List.of(2, 1));
        for (int n : list) Collections.sort(list);
        return list;
    }

    static Object climbingEntry() throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("../up"));
        }
        return new ZipInputStream(new ByteArrayInputStream(zip.toByteArray())).getNextEntry();
    }

    static String byTarget() {
        return String.join(
            "\n  ",
            "ab: " + Arrays.toString("ab".split("")),
            outcome(Main::sortsWhileIterating),
            outcome(() -> "a".replaceAll("a", "$x")),
            outcome(() -> UUID.fromString("0000000001-0000-0000-0000-000000000002")),
            outcome(Main::climbingEntry)
        );
    }

    public static void main(String[] args) {
        ClassLoader own = Main.class.getClassLoader();
        show("boot loader", () -> String.class.getClassLoader().getClass().getName());
        show("own loader", () -> own.getClass().getName() + " " + (own.getParent() == String.class.getClassLoader()));
        show("context loader", () -> own == Thread.currentThread().getContextClassLoader());
        show("by name", () -> Class.forName("Main", false, own) == Main.class);
        show("not the boot loader's", () -> String.class.getClassLoader().loadClass("Main"));
        show("proxy", () ->
            (
                (Hidden) java.lang.reflect.Proxy.newProxyInstance(own, new Class<?>[] { Hidden.class }, (p, m, a) -> 7)
            ).get()
        );
        show("frames", () -> Main.class.getMethod("frames").invoke(null));
        show("thread", Thread::currentThread);
        show("environment", () -> System.getenv("PATH").contains("/system/bin") + " " + System.getenv("HOME"));
        show("fields", () -> names(Members.class.getDeclaredFields()));
        show("methods", () -> names(Members.class.getDeclaredMethods()));
        show("no method", () -> Main.class.getMethod("absent", String.class, int.class));
        show("null call", () -> text.indexOf('a', 1));
        show("null field", () -> outcome(() -> members.apple).split(" in method")[0]);
        show("index", () -> args[5]);
        show("string index", () -> "abc".charAt(5));
        show("substring", () -> "abc".substring(1, 7));
        show("cast", () -> (Integer) (Object) args);
        show("division", () -> 1 / zero);
        show("list's array", () -> Arrays.asList("a").toArray().getClass());
        show("random", () -> new Random(1).ints(1, 0, 64).sum() == new Random(1).nextInt(64));
        show("old code", () -> new Locale("he", "IL") + " " + new Locale("he").toLanguageTag());
        show("calendar", () -> Calendar.getInstance(new Locale("th", "TH")).getCalendarType());
        show(
            "zones",
            () ->
                TimeZone.getTimeZone("PST").getID() +
                " " +
                TimeZone.getTimeZone("US/Pacific").getDisplayName(true, TimeZone.SHORT)
        );
        show("date", () -> dates("S SSSSSS Z ZZZZ ZZZZZ z MMMMM EEEEE ccc").format(new Date(789)));
        show("fraction", () -> dates("yyyy s.SSS Z").parse("1970 1.5 +00:00").getTime());
        show("time", () -> ((SimpleDateFormat) DateFormat.getTimeInstance(DateFormat.SHORT, Locale.US)).toPattern());
        show("rounding", () -> new DecimalFormat("0.0").format(0.15) + " " + new DecimalFormat("0.00").format(2.665));
        show("percent", () -> new DecimalFormat("0.0%").format(0.14855) + " " + new DecimalFormat("0%").format(0.575));
        show("lakhs", () -> new DecimalFormat("#,##,##0.0").format(-12345678.9));
        show("month", () -> new SimpleDateFormat("MMMM", Locale.forLanguageTag("pl")).format(new Date(864_000_000)));
        show("zone is kept", () -> {
            SimpleDateFormat format = dates("z");
            format.parse("PST");
            return format.getTimeZone().getID();
        });
        show("index zero", () -> String.format("%0$s %%0$", "a"));
        show("host", () -> new URI("http://a_b.example/").getHost());
        show("SAX", Main::localName);
    }
}
