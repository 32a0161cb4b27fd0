package java.lang;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.ProcessImpl")
final class ProcessImplPatch {

    /** System.getenv encodes a variable's name with this. */
    @Replace
    static Charset JNU_CHARSET;

    @Replace
    private static void init() {}

    @Replace
    static Process start(
        String[] command,
        Map<String, String> environment,
        String directory,
        ProcessBuilder.Redirect[] redirects,
        boolean redirectErrorStream
    ) throws IOException {
        throw new IOException("dextab lets no program start a process");
    }
}
