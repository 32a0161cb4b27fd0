import java.io.*;
import java.lang.management.*;
import java.net.InetAddress;
import java.nio.charset.Charset;
import java.sql.*;
import java.text.NumberFormat;
import java.time.*;
import java.util.*;
import java.util.logging.*;
import java.util.random.RandomGeneratorFactory;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.xpath.XPathFactory;

public class Main {

    public static void main(String[] args) throws Exception {
        Logger logger = Logger.getLogger("case");
        logger.setFilter(r -> {
            System.out.println(
                r.getLevel() + " " + r.getSourceMethodName() + " " + new SimpleFormatter().formatMessage(r)
            );
            return false;
        });
        logger.log(Level.INFO, "{0} of {1}", new Object[] { 1, 2 });
        logger.fine("not shown");

        var document = DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream("<a><b n='1'>x &amp; y</b><b n='2'/></a>".getBytes()));
        System.out.println(XPathFactory.newInstance().newXPath().evaluate("concat(sum(//@n), /a/b)", document));
        TransformerFactory.newInstance()
            .newTransformer()
            .transform(new DOMSource(document), new StreamResult(System.out));
        System.out.println();

        String sheet =
            "<x:stylesheet version='1.0' xmlns:x='http://www.w3.org/1999/XSL/Transform'>" +
            "<x:output method='text'/><x:template match='/'><x:value-of select='sum(//@n)'/></x:template>" +
            "</x:stylesheet>";
        TransformerFactory.newInstance()
            .newTransformer(new StreamSource(new StringReader(sheet)))
            .transform(new DOMSource(document), new StreamResult(System.out));
        System.out.println();

        // The annotation is a proxy, in a module of its own. No one has asked the class for its package.
        System.out.println(Runnable.class.getAnnotation(FunctionalInterface.class) + " " + new extra.Loaded().name());
        System.out.println(
            Arrays.stream(Package.getPackages())
                .map(Package::getName)
                .filter(name -> name.startsWith("extra") || name.equals("java.lang"))
                .sorted()
                .toList()
        );

        try {
            DriverManager.getConnection("jdbc:none:");
        } catch (SQLException e) {
            System.out.println(e.getSQLState() + " " + Timestamp.valueOf("2020-02-29 01:02:03.4").toLocalDateTime());
        }
        System.out.println(new javax.script.ScriptEngineManager().getEngineByName("none"));
        System.out.println(
            new javax.naming.ldap.LdapName("CN=A,O=B").getRdns() +
                " " +
                javax.lang.model.SourceVersion.isKeyword("goto")
        );
        System.out.println(RandomGeneratorFactory.of("L64X128MixRandom").create(1).nextLong());

        for (String name : List.of("Shift_JIS", "GB18030", "KOI8-R", "IBM037", "ISO-2022-JP")) {
            System.out.println(name + " " + HexFormat.of().formatHex("aя日".getBytes(Charset.forName(name))));
        }
        System.out.println(
            Instant.parse("2021-03-28T01:00:00Z").atZone(ZoneId.of("Europe/Berlin")) +
                " " +
                TimeZone.getTimeZone("Asia/Kathmandu").getRawOffset()
        );
        System.out.println(
            NumberFormat.getInstance(Locale.GERMANY).format(1234.5) + " " + Currency.getInstance(Locale.JAPAN)
        );
        System.out.println(
            StrictMath.sin(1e22) +
                " " +
                StrictMath.log1p(0.1) +
                " " +
                StrictMath.atan2(1, -3) +
                " " +
                StrictMath.IEEEremainder(11, 4)
        );

        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        System.out.println(
            List.of(
                ManagementFactory.getRuntimeMXBean().getUptime() >= 0,
                ManagementFactory.getRuntimeMXBean()
                    .getName()
                    .startsWith(ProcessHandle.current().pid() + "@"),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() > 0,
                threads.getThreadCount() > 0,
                ManagementFactory.getGarbageCollectorMXBeans() != null,
                ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors() > 0,
                InetAddress.getByName("localhost").isLoopbackAddress()
            )
        );

        Object monitor = new Object();
        var lock = new java.util.concurrent.locks.ReentrantLock();
        Thread second = new Thread(() -> {
            lock.lock();
            synchronized (monitor) {}
        }, "second");
        Thread first = new Thread(() -> {
            synchronized (monitor) {
                second.start();
                while (!lock.isLocked()) Thread.yield();
                lock.lock();
            }
        }, "first");
        first.setDaemon(true);
        second.setDaemon(true);
        first.start();
        while (threads.findDeadlockedThreads() == null) Thread.sleep(1);
        for (ThreadInfo info : threads.getThreadInfo(new long[] { first.getId(), second.getId() })) {
            System.out.println(
                info.getThreadState() + " " + info.getLockInfo().getClassName() + " " + info.getLockOwnerName()
            );
        }
        System.out.println(threads.findMonitorDeadlockedThreads() + " " + System.inheritedChannel());
    }
}
