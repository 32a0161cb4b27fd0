import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Copies modules of a JDK into a zip file, as MODULE/PATH. The arguments are its home, the file, and the modules. */
public final class Export {

    public static void main(String[] args) throws IOException {
        try (
            FileSystem image = FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", args[0]));
            var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[1]))))
        ) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            Path modules = image.getPath("/modules");
            for (String module : List.of(args).subList(2, args.length)) {
                for (Path file : filesIn(modules.resolve(module))) {
                    zip.putNextEntry(new ZipEntry(modules.relativize(file).toString()));
                    zip.write(Files.readAllBytes(file));
                }
            }
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).distinct().toList();
        }
    }
}
