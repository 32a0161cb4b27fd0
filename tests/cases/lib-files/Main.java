import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Main {

    static Path dir;

    static void show(String what, Callable<Object> action) {
        Object result;
        try {
            result = action.call();
        } catch (Exception e) {
            result = e;
        }
        System.out.println(what + ": " + String.valueOf(result).replace(dir.toString(), "DIR"));
    }

    public static void main(String[] args) throws Exception {
        dir = Files.createTempDirectory("case").toRealPath();
        streams();
        paths();
        channels();
        try (var all = Files.walk(dir)) {
            for (Path p : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(p);
        }
        show("gone", () -> Files.notExists(dir));
    }

    static void streams() throws IOException {
        File file = new File(dir.toFile(), "naïve 日本.txt");
        try (var out = new FileOutputStream(file)) {
            out.write("hello".getBytes());
        }
        try (var out = new FileOutputStream(file, true)) {
            out.write('!');
            out.getFD().sync();
        }
        FileInputStream in = new FileInputStream(file);
        show("read", () -> List.of(in.available(), in.skip(1), in.read(), new String(in.readAllBytes()), in.read()));
        in.close();
        show("closed", in::read);
        show("missing", () -> new FileInputStream(dir + "/no/such"));
        show("folder", () -> new FileReader(dir.toFile()));
        show("below a file", () -> new FileWriter(file + "/x"));
        try (var random = new RandomAccessFile(file, "rw")) {
            random.seek(10);
            random.writeInt(7);
            random.seek(6);
            show("gap", () -> List.of(random.readLong(), random.length()));
            random.setLength(3);
            show("cut", () -> List.of(random.getFilePointer(), random.length()));
        }
        File deep = new File(dir.toFile(), "a/b/c");
        show("file", () ->
            List.of(
                deep.mkdirs(),
                deep.mkdir(),
                file.createNewFile(),
                file.renameTo(new File(deep, "f")),
                deep.delete(),
                Arrays.asList(deep.list()),
                deep.setLastModified(86_400_123),
                deep.lastModified(),
                file.length()
            )
        );
        for (int i = 0; i < 1100; i++) new FileInputStream(new File(deep, "f")); // never closed
        show("canonical", () -> new File(deep, "../none/../x/./y").getCanonicalPath());
    }

    static void paths() throws IOException {
        Path a = Files.write(dir.resolve("a.txt"), List.of("one", "two")),
            link = dir.resolve("link");
        show("exists", () -> Files.createFile(a));
        show("absent", () -> Files.size(dir.resolve("absent")));
        show("not empty", () -> Files.deleteIfExists(dir.resolve("a")));
        show("not a folder", () -> Files.list(a));
        Files.createSymbolicLink(link, Path.of("a/b/../../a.txt"));
        show("link", () ->
            List.of(
                Files.readSymbolicLink(link),
                link.toRealPath(),
                Files.isSameFile(a, link),
                Files.readAllLines(link)
            )
        );
        show("loop", () -> Files.readString(Files.createSymbolicLink(dir.resolve("loop"), Path.of("loop"))));
        Files.setLastModifiedTime(a, FileTime.fromMillis(1_000_000_000_123L));
        Files.setPosixFilePermissions(a, PosixFilePermissions.fromString("rw-r-----"));
        Path copy = Files.copy(a, dir.resolve("copy.txt"), StandardCopyOption.COPY_ATTRIBUTES);
        Path moved = Files.move(copy, dir.resolve("a/moved.txt"), StandardCopyOption.ATOMIC_MOVE);
        Files.createLink(dir.resolve("hard.txt"), moved);
        show("attributes", () ->
            new TreeMap<>(Files.readAttributes(moved, "unix:size,lastModifiedTime,nlink,mode,isRegularFile"))
        );
        try (var names = Files.newDirectoryStream(dir, "*.txt")) {
            TreeSet<Path> sorted = new TreeSet<>();
            names.forEach(sorted::add);
            show("glob", () -> sorted);
        }
        try (var lines = Files.lines(moved)) {
            show("lines", () -> lines.parallel().toList());
        }
        show(
            "store",
            () -> Files.getFileStore(dir).getUsableSpace() > 0 && Files.getOwner(a).equals(Files.getOwner(dir))
        );
    }

    static void channels() throws IOException {
        Path path = dir.resolve("data");
        try (
            var channel = FileChannel.open(path, CREATE_NEW, READ, WRITE);
            var other = FileChannel.open(path, READ, WRITE)
        ) {
            channel.write(new ByteBuffer[] {
                ByteBuffer.wrap("0123".getBytes()),
                ByteBuffer.allocateDirect(4).putInt(0x34353637).flip()
            });
            ByteBuffer[] parts = { ByteBuffer.allocate(3), ByteBuffer.allocate(9) };
            show("scatter", () -> List.of(other.read(parts), parts[1].position(), other.read(parts)));
            MappedByteBuffer map = channel.map(FileChannel.MapMode.READ_WRITE, 2, 8);
            map.put(0, (byte) 'm').put(6, "ap".getBytes());
            other.write(ByteBuffer.wrap("W".getBytes()), 4);
            show("mapped", () -> Files.readString(path) + " " + (char) map.force().load().get(2));
            FileLock lock = channel.lock(0, 4, false);
            show("overlap", () -> other.tryLock(2, 4, false));
            lock.release();
            show("released", () -> other.tryLock(2, 4, false).isValid());
            try (var target = FileChannel.open(dir.resolve("part"), CREATE, WRITE, READ, DELETE_ON_CLOSE)) {
                show("transfer", () ->
                    List.of(
                        channel.transferTo(1, 5, target),
                        target.transferFrom(other.position(0), 5, 2),
                        target.truncate(6).size()
                    )
                );
            }
            show("deleted on close", () -> Files.notExists(dir.resolve("part")));
        }
    }
}
