import com.sun.management.*;
import java.io.*;
import java.lang.invoke.*;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.*;
import java.util.*;
import java.util.spi.ToolProvider;
import javax.crypto.spec.SecretKeySpec;
import javax.management.JMException;
import javax.sql.rowset.*;
import javax.tools.*;
import javax.xml.crypto.dsig.*;
import javax.xml.crypto.dsig.dom.*;
import javax.xml.crypto.dsig.spec.*;
import javax.xml.parsers.DocumentBuilderFactory;
import jdk.dynalink.*;
import jdk.dynalink.support.SimpleRelinkableCallSite;

/** Uses the modules that few programs need. What it prints is the same on HotSpot. */
public class Main {

    public static void main(String[] args) throws Throwable {
        management();
        rowSet();
        signature();
        tools();
        var site = new SimpleRelinkableCallSite(
            new CallSiteDescriptor(
                MethodHandles.publicLookup(),
                StandardOperation.GET.withNamespace(StandardNamespace.PROPERTY).named("empty"),
                MethodType.genericMethodType(1)
            )
        );
        System.out.println(new DynamicLinkerFactory().createLinker().link(site).dynamicInvoker().invoke(""));
        System.out.println(java.net.http.HttpRequest.BodyPublishers.ofString("body").contentLength());
        System.out.println(new javax.security.auth.kerberos.KerberosPrincipal("a@B.C").getRealm());
        System.out.println(new com.sun.security.auth.module.UnixSystem().getUid() >= 0);
    }

    static void management() throws JMException, InterruptedException {
        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        System.out.println(
            List.of(
                system.getTotalMemorySize() >= system.getFreeMemorySize(),
                system.getCpuLoad() <= 1,
                system.getOpenFileDescriptorCount() >= 3,
                system.getMaxFileDescriptorCount() > 3
            )
        );
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getTotalStartedThreadCount();
        int alive = threads.getThreadCount();
        Thread thread = new Thread();
        thread.start();
        thread.join();
        System.out.println(
            List.of(threads.getTotalStartedThreadCount() > before, threads.getPeakThreadCount() > alive)
        );
        try {
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption("Absent");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        var server = ManagementFactory.getPlatformMBeanServer();
        System.out.println(server.getAttribute(ManagementFactory.getMemoryMXBean().getObjectName(), "Verbose"));
    }

    static void rowSet() throws Exception {
        var columns = new RowSetMetaDataImpl();
        columns.setColumnCount(1);
        columns.setColumnType(1, java.sql.Types.VARCHAR);
        CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
        rows.setMetaData(columns);
        rows.moveToInsertRow();
        rows.updateString(1, "cell");
        rows.insertRow();
        rows.moveToCurrentRow();
        System.out.println(rows.createCopy().toCollection(1));
    }

    static void signature() throws Exception {
        var root = DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream("<a>x</a>".getBytes()))
            .getDocumentElement();
        var factory = XMLSignatureFactory.getInstance("DOM");
        var key = new SecretKeySpec(new byte[32], "HMAC");
        Reference whole = factory.newReference(
            "",
            factory.newDigestMethod(DigestMethod.SHA256, null),
            List.of(factory.newTransform(Transform.ENVELOPED, (TransformParameterSpec) null)),
            null,
            null
        );
        XMLSignature signature = factory.newXMLSignature(
            factory.newSignedInfo(
                factory.newCanonicalizationMethod(CanonicalizationMethod.INCLUSIVE, (C14NMethodParameterSpec) null),
                factory.newSignatureMethod(SignatureMethod.HMAC_SHA256, null),
                List.of(whole)
            ),
            null
        );
        signature.sign(new DOMSignContext(key, root));
        var check = new DOMValidateContext(key, root.getLastChild());
        System.out.println(HexFormat.of().formatHex(signature.getSignatureValue().getValue()));
        System.out.println(factory.unmarshalXMLSignature(check).validate(check));
    }

    static void tool(String name, String... args) {
        System.out.println(name + " " + ToolProvider.findFirst(name).get().run(System.out, System.out, args));
    }

    static void tools() throws IOException {
        var files = javax.tools.ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null);
        var platform = StandardLocation.PLATFORM_CLASS_PATH;
        for (JavaFileObject file : files.list(platform, "java.lang.ref", Set.of(JavaFileObject.Kind.CLASS), false)) {
            if (file.getName().endsWith("/Cleaner.class")) System.out.println(files.inferBinaryName(platform, file));
        }
        Path dir = Files.createTempDirectory(null);
        Files.writeString(dir.resolve("module-info.java"), "module m { provides Runnable with p.A; }");
        Files.writeString(
            dir.resolve("A.java"),
            "package p; public class A implements Runnable {" +
                " public void run() { System.out.println(getClass().getModule()); } }"
        );
        tool("javac", "--release", "11", "-d", dir + "/out", dir + "/module-info.java", dir + "/A.java");
        tool("jar", "cf", dir + "/m.jar", "-C", dir + "/out", ".");
        tool("javap", "-cp", dir + "/m.jar", "p.A");
        var graph = ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(dir.resolve("m.jar")), ModuleFinder.of(), Set.of("m"));
        ModuleLayer layer = ModuleLayer.boot().defineModulesWithOneLoader(graph, null);
        ServiceLoader.load(layer, Runnable.class).forEach(Runnable::run);
    }
}
