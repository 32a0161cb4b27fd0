package android.webkit;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

public class MimeTypeMap {

    /** Each type is followed by its extensions, the usual one first. */
    private static final String TABLE = """
    text/plain txt text,text/html html htm,text/css css,text/javascript js mjs,text/xml xml,text/markdown md,
    text/comma-separated-values csv,text/csv csv,text/calendar ics,text/x-vcard vcf,text/rtf rtf,
    image/jpeg jpg jpeg jpe,image/png png,image/gif gif,image/webp webp,image/bmp bmp,image/svg+xml svg,
    image/tiff tiff tif,image/heic heic,image/heif heif,image/avif avif,image/x-icon ico,
    audio/mpeg mp3 m4a,audio/ogg ogg oga opus,audio/x-wav wav,audio/flac flac,audio/aac aac,audio/midi mid midi,
    audio/amr amr,video/mp4 mp4 m4v,video/3gpp 3gp,video/webm webm,video/x-matroska mkv,video/quicktime mov,
    video/mpeg mpeg mpg,video/avi avi,font/ttf ttf,font/otf otf,font/woff woff,font/woff2 woff2,
    application/json json,application/pdf pdf,application/zip zip,application/gzip gz,application/x-tar tar,
    application/rar rar,application/x-7z-compressed 7z,application/java-archive jar,application/wasm wasm,
    application/octet-stream bin,application/epub+zip epub,application/xhtml+xml xhtml,application/xml xml,
    application/vnd.android.package-archive apk,application/msword doc,application/vnd.ms-excel xls,
    application/vnd.ms-powerpoint ppt,application/vnd.oasis.opendocument.text odt,
    application/vnd.oasis.opendocument.spreadsheet ods,
    application/vnd.openxmlformats-officedocument.wordprocessingml.document docx,
    application/vnd.openxmlformats-officedocument.spreadsheetml.sheet xlsx,
    application/vnd.openxmlformats-officedocument.presentationml.presentation pptx""";
    private static final MimeTypeMap INSTANCE = new MimeTypeMap();

    private final Map<String, String> types = new HashMap<>();
    private final Map<String, String> extensions = new HashMap<>();

    private MimeTypeMap() {
        for (String row : TABLE.split(",")) {
            String[] words = row.strip().split(" ");
            extensions.put(words[0], words[1]);
            for (int i = 1; i < words.length; i++) types.putIfAbsent(words[i], words[0]);
        }
    }

    public static MimeTypeMap getSingleton() {
        return INSTANCE;
    }

    private static String lowered(String text) {
        return text == null ? null : text.toLowerCase(Locale.ROOT);
    }

    public String getMimeTypeFromExtension(String extension) {
        return types.get(lowered(extension));
    }

    public String getExtensionFromMimeType(String type) {
        return extensions.get(lowered(type));
    }

    public boolean hasExtension(String extension) {
        return getMimeTypeFromExtension(extension) != null;
    }

    public boolean hasMimeType(String type) {
        return getExtensionFromMimeType(type) != null;
    }

    public static String getFileExtensionFromUrl(String url) {
        if (url == null) return "";
        String path = url.split("[#?]", -1)[0];
        String name = path.substring(path.lastIndexOf('/') + 1);
        int dot = name.lastIndexOf('.');
        return dot >= 0 && name.matches("[\\w.()%-]+") ? name.substring(dot + 1) : "";
    }
}
