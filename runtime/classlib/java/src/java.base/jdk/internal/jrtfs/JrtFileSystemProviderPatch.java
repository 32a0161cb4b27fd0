package jdk.internal.jrtfs;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Map;
import jdk.internal.dextab.Library;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("jdk.internal.jrtfs.JrtFileSystemProvider")
final class JrtFileSystemProviderPatch {

    @Shadow
    private native FileSystem openOtherHome(String home, URI uri, Map<String, ?> settings) throws IOException;

    @Replace(keepAs = "openOtherHome")
    private FileSystem newFileSystem(String home, URI uri, Map<String, ?> settings) throws IOException {
        if (Path.of(home).equals(Path.of(Library.HOME))) {
            return new JrtFileSystem((JrtFileSystemProvider) (Object) this, settings);
        }
        return openOtherHome(home, uri, settings);
    }
}
