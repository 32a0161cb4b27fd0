package android.content.res;

import android.internal.res.Tables;
import android.os.ParcelFileDescriptor;
import android.util.DisplayMetrics;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.TreeSet;

/** The files of the platform's APK and an app's. Where two have a file of one name, the later wins. */
public final class AssetManager implements AutoCloseable {

    public static final int ACCESS_UNKNOWN = 0;
    public static final int ACCESS_RANDOM = 1;
    public static final int ACCESS_STREAMING = 2;
    public static final int ACCESS_BUFFER = 3;

    private static final String ASSETS = "assets/";
    private static final int ANY_ARCHIVE = 0;

    /** It is replaced, and never changed. */
    private volatile int[] cookies = { Tables.PLATFORM };
    private volatile boolean closed;

    /** Has only the platform. Android hides this, but apps that load other APKs find it by reflection. */
    public AssetManager() {}

    /** Returns the assets of the app that is being run. It is for the framework. */
    public static AssetManager ofApp() {
        AssetManager assets = new AssetManager();
        for (int cookie : Tables.appArchives()) assets.add(cookie);
        return assets;
    }

    /** Adds an APK, and returns its cookie, or 0 if it cannot be read. Android hides this too. */
    public int addAssetPath(String path) {
        try {
            return add(Tables.addArchive(path, Files.readAllBytes(new File(path).toPath())));
        } catch (IOException e) {
            return 0;
        }
    }

    private synchronized int add(int cookie) {
        if (!has(cookie)) {
            int[] added = Arrays.copyOf(cookies, cookies.length + 1);
            added[cookies.length] = cookie;
            cookies = added;
        }
        return cookie;
    }

    private boolean has(int cookie) {
        for (int own : cookies()) {
            if (own == cookie) return true;
        }
        return false;
    }

    int[] cookies() {
        if (closed) throw new RuntimeException("AssetManager has been closed");
        return cookies;
    }

    @Override
    public void close() {
        closed = true;
    }

    private int[] view() {
        return Device.view(cookies(), new Configuration(), new DisplayMetrics());
    }

    public String[] getLocales() {
        return Tables.locales(view());
    }

    public String[] list(String path) throws IOException {
        String folder = ASSETS + path;
        TreeSet<String> names = new TreeSet<>();
        for (int cookie : cookies())
            Collections.addAll(names, Tables.list(cookie, folder.endsWith("/") ? folder : folder + "/"));
        return names.toArray(new String[0]);
    }

    public InputStream open(String fileName) throws IOException {
        return open(fileName, ACCESS_STREAMING);
    }

    public InputStream open(String fileName, int accessMode) throws IOException {
        if (accessMode < ACCESS_UNKNOWN || accessMode > ACCESS_BUFFER) throw new IllegalArgumentException(
            "Bad access mode"
        );
        return new AssetInputStream(read(ANY_ARCHIVE, ASSETS, fileName));
    }

    /** Opens any file of an APK, such as the picture that a resource names. Android hides this. */
    public InputStream openNonAsset(int cookie, String fileName) throws IOException {
        return new AssetInputStream(read(cookie, "", fileName));
    }

    public AssetFileDescriptor openFd(String fileName) throws IOException {
        return descriptorOf(read(ANY_ARCHIVE, ASSETS, fileName));
    }

    public AssetFileDescriptor openNonAssetFd(String fileName) throws IOException {
        return openNonAssetFd(ANY_ARCHIVE, fileName);
    }

    public AssetFileDescriptor openNonAssetFd(int cookie, String fileName) throws IOException {
        return descriptorOf(read(cookie, "", fileName));
    }

    /** An APK is not a file that the app can open, so the descriptor is that of a copy, which has no name. */
    private static AssetFileDescriptor descriptorOf(byte[] content) throws IOException {
        File copy = File.createTempFile("asset", null);
        try {
            Files.write(copy.toPath(), content);
            return new AssetFileDescriptor(
                ParcelFileDescriptor.open(copy, ParcelFileDescriptor.MODE_READ_ONLY),
                0,
                content.length
            );
        } finally {
            copy.delete();
        }
    }

    public XmlResourceParser openXmlResourceParser(String fileName) throws IOException {
        return openXmlResourceParser(ANY_ARCHIVE, fileName);
    }

    public XmlResourceParser openXmlResourceParser(int cookie, String fileName) throws IOException {
        return new CompiledXml(parse(view(), cookie, fileName), 0);
    }

    CompiledXml.Document parse(int[] view, int cookie, String fileName) throws IOException {
        for (int archive : archivesFor(cookie)) {
            Object[] parts = Tables.xml(view, archive, Objects.requireNonNull(fileName));
            if (parts != null) return new CompiledXml.Document((int[]) parts[0], (String[]) parts[1]);
        }
        throw new FileNotFoundException(fileName);
    }

    private byte[] read(int cookie, String folder, String fileName) throws IOException {
        for (int archive : archivesFor(cookie)) {
            byte[] content = Tables.read(archive, folder.concat(fileName));
            if (content != null) return content;
        }
        throw new FileNotFoundException(fileName);
    }

    /** Returns the archives in which to look, in order. */
    private int[] archivesFor(int cookie) {
        if (cookie != ANY_ARCHIVE) return has(cookie) ? new int[] { cookie } : new int[0];
        int[] all = cookies();
        int[] latestFirst = new int[all.length];
        for (int i = 0; i < all.length; i++) latestFirst[i] = all[all.length - 1 - i];
        return latestFirst;
    }

    public final class AssetInputStream extends InputStream {

        private ByteArrayInputStream content;

        private AssetInputStream(byte[] bytes) {
            content = new ByteArrayInputStream(bytes);
        }

        private ByteArrayInputStream content() {
            if (content == null) throw new IllegalStateException("AssetInputStream is closed");
            return content;
        }

        @Override
        public int read() throws IOException {
            return content().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return length == 0 ? 0 : content().read(buffer, offset, length);
        }

        @Override
        public long skip(long count) throws IOException {
            return content().skip(count);
        }

        @Override
        public int available() throws IOException {
            return content().available();
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int readLimit) {
            content().mark(readLimit);
        }

        @Override
        public void reset() throws IOException {
            content().reset();
        }

        @Override
        public void close() throws IOException {
            content = null;
        }
    }
}
