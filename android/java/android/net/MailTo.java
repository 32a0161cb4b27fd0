package android.net;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

public class MailTo {

    public static final String MAILTO_SCHEME = "mailto:";

    private final Map<String, String> headers = new HashMap<>();

    private MailTo() {}

    public static boolean isMailTo(String url) {
        return url != null && url.startsWith(MAILTO_SCHEME);
    }

    public static MailTo parse(String url) throws ParseException {
        if (!isMailTo(Objects.requireNonNull(url))) throw new ParseException("Not a mailto scheme");
        MailTo mail = new MailTo();
        Uri uri = Uri.parse(url.substring(MAILTO_SCHEME.length()));
        if (uri.getEncodedQuery() != null) {
            for (String header : uri.getEncodedQuery().split("&")) {
                String[] parts = header.split("=", 2);
                mail.headers.put(
                    Uri.decode(parts[0]).toLowerCase(Locale.ROOT),
                    parts.length > 1 ? Uri.decode(parts[1]) : null
                );
            }
        }
        if (uri.getPath() != null) mail.headers.merge("to", uri.getPath(), (more, first) -> first + ", " + more);
        return mail;
    }

    public String getTo() {
        return headers.get("to");
    }

    public String getCc() {
        return headers.get("cc");
    }

    public String getSubject() {
        return headers.get("subject");
    }

    public String getBody() {
        return headers.get("body");
    }

    public Map<String, String> getHeaders() {
        return headers;
    }

    @Override
    public String toString() {
        StringBuilder url = new StringBuilder(MAILTO_SCHEME + "?");
        headers.forEach((name, value) -> url.append(Uri.encode(name) + "=" + Uri.encode(value) + "&"));
        return url.toString();
    }
}
