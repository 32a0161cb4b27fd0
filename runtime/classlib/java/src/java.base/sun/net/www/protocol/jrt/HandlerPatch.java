package sun.net.www.protocol.jrt;

import java.net.URL;
import java.net.URLConnection;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("sun.net.www.protocol.jrt.Handler")
final class HandlerPatch {

    @Replace
    URLConnection openConnection(URL url) {
        return new LibraryConnection(url);
    }
}
