package sun.net.www.protocol.jrt;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import jdk.internal.dextab.LibraryModule;

/** Reads jrt:/MODULE/PATH from the library's resources. */
final class LibraryConnection extends URLConnection {

    private byte[] content;

    LibraryConnection(URL url) {
        super(url);
    }

    @Override
    public void connect() throws IOException {
        String[] parts = url.getPath().split("/", 3);
        if (content == null && parts.length == 3) {
            content = LibraryModule.content(parts[1], sun.net.www.ParseUtil.decode(parts[2]));
        }
        if (content == null) {
            throw new IOException(url + " not found");
        }
        connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        return new ByteArrayInputStream(content);
    }

    @Override
    public long getContentLengthLong() {
        try {
            connect();
            return content.length;
        } catch (IOException e) {
            return -1;
        }
    }
}
