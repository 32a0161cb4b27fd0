import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.zip.*;

public class Main {

    static String sums(byte[] data) {
        StringBuilder text = new StringBuilder().append(data.length);
        for (Checksum sum : List.of(new CRC32(), new Adler32(), new CRC32C())) {
            sum.update(data[0]);
            sum.update(ByteBuffer.allocateDirect(data.length).put(data).position(1));
            text.append(' ').append(Long.toHexString(sum.getValue()));
        }
        return text.toString();
    }

    public static void main(String[] args) throws Exception {
        StringBuilder squares = new StringBuilder();
        for (int i = 0; i < 2000; i++) squares.append(i * i).append(" is a square\n");
        byte[] text = squares.toString().getBytes(),
            dictionary = " is a square\n".getBytes();

        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(text);
        }
        System.out.println("gzip " + sums(packed.toByteArray()));
        System.out.println(
            Arrays.equals(text, new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes())
        );

        Deflater deflater = new Deflater(1);
        ByteBuffer buffer = ByteBuffer.allocateDirect(text.length);
        deflater.setDictionary(dictionary);
        deflater.setInput(text, 0, 9000);
        deflater.deflate(buffer, Deflater.SYNC_FLUSH);
        deflater.setLevel(9);
        deflater.deflate(buffer);
        deflater.setInput(text, 9000, text.length - 9000);
        deflater.finish();
        while (!deflater.finished()) deflater.deflate(buffer);
        System.out.println(
            "deflater " + deflater.getBytesRead() + " " + deflater.getBytesWritten() + " " + deflater.getAdler()
        );
        deflater.end();

        Inflater inflater = new Inflater();
        byte[] back = new byte[text.length];
        inflater.setInput(buffer.put((byte) 0).flip());
        System.out.println(inflater.inflate(back) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
        inflater.setDictionary(dictionary);
        System.out.println(
            inflater.inflate(back) +
                " " +
                inflater.finished() +
                " " +
                inflater.getRemaining() +
                " " +
                Arrays.equals(text, back)
        );
        for (String bad : List.of("0000", "789d", "789c07", "789c0100000000", "789c030000000002")) {
            inflater.reset();
            inflater.setInput(HexFormat.of().parseHex(bad));
            try {
                inflater.inflate(back);
            } catch (DataFormatException e) {
                System.out.println(e.getMessage());
            }
        }

        Path jar = Files.createTempFile("case", ".jar");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new ZipEntry("dir/squares.txt"));
            out.write(text);
        }
        try (var zip = FileSystems.newFileSystem(jar)) {
            Files.writeString(zip.getPath("dir/added é.txt"), "added");
        }
        try (var file = new JarFile(jar.toFile())) {
            System.out.println(file.getManifest().getMainAttributes().entrySet());
            for (JarEntry e : Collections.list(file.entries())) {
                System.out.println(e + " " + e.getCompressedSize() + " " + sums(file.getInputStream(e).readAllBytes()));
            }
        }
        Files.delete(jar);
    }
}
