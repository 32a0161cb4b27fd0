package android.webkit;

import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class URLUtil {

    private static final Pattern FILE_NAME = Pattern.compile(
        "attachment;\\s*filename\\s*=\\s*\"?([^\"]*)\"?\\s*$",
        Pattern.CASE_INSENSITIVE
    );
    private static final String COOKIELESS_PROXY = "file:///cookieless_proxy/";

    private static boolean starts(String url, String prefix) {
        return url != null && url.startsWith(prefix);
    }

    private static boolean hasWebScheme(String url, String prefix) {
        return url != null && url.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    public static boolean isHttpUrl(String url) {
        return hasWebScheme(url, "http://");
    }

    public static boolean isHttpsUrl(String url) {
        return hasWebScheme(url, "https://");
    }

    public static boolean isNetworkUrl(String url) {
        return isHttpUrl(url) || isHttpsUrl(url);
    }

    public static boolean isAboutUrl(String url) {
        return starts(url, "about:");
    }

    public static boolean isDataUrl(String url) {
        return starts(url, "data:");
    }

    public static boolean isJavaScriptUrl(String url) {
        return starts(url, "javascript:");
    }

    public static boolean isContentUrl(String url) {
        return starts(url, "content:");
    }

    public static boolean isAssetUrl(String url) {
        return starts(url, "file:///android_asset/");
    }

    public static boolean isCookielessProxyUrl(String url) {
        return starts(url, COOKIELESS_PROXY);
    }

    public static boolean isFileUrl(String url) {
        return starts(url, "file:") && !isAssetUrl(url) && !isCookielessProxyUrl(url);
    }

    public static boolean isValidUrl(String url) {
        return (
            isNetworkUrl(url) ||
            isFileUrl(url) ||
            isAssetUrl(url) ||
            isContentUrl(url) ||
            isAboutUrl(url) ||
            isJavaScriptUrl(url)
        );
    }

    public static String stripAnchor(String url) {
        return url.split("#", 2)[0];
    }

    public static String composeSearchUrl(String query, String template, String placeHolder) {
        int place = template.indexOf(placeHolder);
        if (place < 0) return null;
        String encoded = URLEncoder.encode(query, StandardCharsets.UTF_8);
        return template.substring(0, place) + encoded + template.substring(place + placeHolder.length());
    }

    public static byte[] decode(byte[] url) throws IllegalArgumentException {
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        for (int i = 0; i < url.length; i++) {
            if (url[i] != '%') {
                decoded.write(url[i]);
                continue;
            }
            if (i + 2 >= url.length) throw new IllegalArgumentException("The URL ends within an escape");
            decoded.write(HexFormat.fromHexDigit(url[i + 1]) * 16 + HexFormat.fromHexDigit(url[i + 2]));
            i += 2;
        }
        return decoded.toByteArray();
    }

    /** The name is from the header or else the URL. Its extension is made to suit the type. */
    public static String guessFileName(String url, String disposition, String type) {
        String name = nameIn(url, disposition);
        MimeTypeMap types = MimeTypeMap.getSingleton();
        String fitting = type == null ? null : types.getExtensionFromMimeType(type);
        int dot = name.lastIndexOf('.');
        if (dot < 0) {
            boolean isText = type != null && type.toLowerCase(Locale.ROOT).startsWith("text/");
            return name + "." + Objects.toString(fitting, isText ? "txt" : "bin");
        }
        String implied = types.getMimeTypeFromExtension(name.substring(dot + 1));
        boolean misleads = fitting != null && implied != null && !implied.equalsIgnoreCase(type);
        return misleads ? name.substring(0, name.indexOf('.') + 1) + fitting : name;
    }

    private static String nameIn(String url, String disposition) {
        Matcher header = FILE_NAME.matcher(Objects.toString(disposition, ""));
        String path = header.find() ? header.group(1) : Uri.decode(Objects.toString(url, "")).split("\\?", 2)[0];
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.isEmpty() ? "downloadfile" : name;
    }
}
