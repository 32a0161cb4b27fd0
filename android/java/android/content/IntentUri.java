package android.content;

import android.graphics.Rect;
import android.net.Uri;
import android.os.Bundle;
import android.text.TextUtils;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An intent as a URI: its data, and then the rest as a fragment such as "#Intent;action=a;i.count=3;end". */
final class IntentUri {

    private static final String START = "#Intent;";
    private static final String INTENT = "intent:";
    private static final String APP = "android-app:";
    private static final Pattern APP_URI = Pattern.compile("android-app://([^/]*)(?:/([^/]*)(?:/([^/]*)(.*))?)?");
    private static final Pattern OLD_PART = Pattern.compile(
        "\\G(action|categories|type|launchFlags|component|extras)\\(([^)]*)\\)"
    );
    /** The classes of the extras that a URI can hold, and the letter of each. */
    private static final List<Class<?>> EXTRA_TYPES = List.of(
        String.class,
        Boolean.class,
        Byte.class,
        Character.class,
        Double.class,
        Float.class,
        Integer.class,
        Long.class,
        Short.class
    );
    private static final String EXTRA_LETTERS = "SBbcdfils";

    private IntentUri() {}

    static String format(Intent intent, int flags) {
        String scheme = intent.getScheme();
        Uri data = intent.getData();
        String start = Objects.toString(data, "");
        StringBuilder parts = new StringBuilder();
        if ((flags & Intent.URI_ANDROID_APP_SCHEME) != 0) {
            if (intent.getPackage() == null) throw new IllegalArgumentException(
                "Intent must include an explicit package name to build an android-app: " + intent
            );
            start = APP + "//" + intent.getPackage() + (scheme == null ? "" : "/" + scheme);
            if (scheme != null && data.getEncodedAuthority() != null) start += data
                .toString()
                .substring(scheme.length() + 2);
            addParts(parts, intent, scheme == null ? Intent.ACTION_MAIN : Intent.ACTION_VIEW, false);
        } else {
            if ((flags & Intent.URI_INTENT_SCHEME) != 0) {
                add(parts, "scheme", scheme);
                start = INTENT + start.substring(scheme == null ? 0 : scheme.length() + 1);
            }
            addParts(parts, intent, Intent.ACTION_VIEW, true);
        }
        if (intent.getSelector() != null) {
            parts.append("SEL;");
            add(parts, "scheme", intent.getSelector().getScheme());
            addParts(parts, intent.getSelector(), null, true);
        }
        return parts.length() == 0 ? start : start + START + parts + "end";
    }

    private static void add(StringBuilder parts, String name, String value) {
        if (value != null) parts.append(
            name + "=" + Uri.encode(value, name.equals("type") || name.equals("component") ? "/" : null) + ";"
        );
    }

    private static void addParts(StringBuilder parts, Intent intent, String impliedAction, boolean withPackage) {
        if (!Objects.equals(intent.getAction(), impliedAction)) add(parts, "action", intent.getAction());
        if (intent.getCategories() != null) intent
            .getCategories()
            .forEach(category -> add(parts, "category", category));
        add(parts, "type", intent.getType());
        add(parts, "identifier", intent.getIdentifier());
        if (intent.getFlags() != 0) add(parts, "launchFlags", "0x" + Integer.toHexString(intent.getFlags()));
        if (withPackage) add(parts, "package", intent.getPackage());
        if (intent.getComponent() != null) add(parts, "component", intent.getComponent().flattenToShortString());
        if (intent.getSourceBounds() != null) add(parts, "sourceBounds", intent.getSourceBounds().flattenToString());
        Bundle extras = Objects.requireNonNullElse(intent.getExtras(), Bundle.EMPTY);
        for (String key : extras.keySet()) {
            Object value = extras.get(key);
            int kind = value == null ? -1 : EXTRA_TYPES.indexOf(value.getClass());
            if (kind >= 0) add(parts, EXTRA_LETTERS.charAt(kind) + "." + Uri.encode(key), value.toString());
        }
    }

    static Intent parse(String uri, int flags) throws URISyntaxException {
        boolean isApp = uri.startsWith(APP);
        boolean needsScheme = (flags & (Intent.URI_INTENT_SCHEME | Intent.URI_ANDROID_APP_SCHEME)) != 0;
        if (needsScheme && !isApp && !uri.startsWith(INTENT)) return new Intent(Intent.ACTION_VIEW, Uri.parse(uri));
        int hash = uri.lastIndexOf('#');
        boolean hasParts = uri.startsWith(START, hash);
        if (!hasParts && !isApp) return parseOld(uri, flags);
        String data = hasParts ? uri.substring(0, hash) : uri;
        Intent intent = new Intent();
        String scheme = hasParts ? readParts(uri, hash + START.length(), intent, flags) : null;
        if (data.startsWith(INTENT)) data = (scheme == null ? "" : scheme + ":") + data.substring(INTENT.length());
        if (isApp) data = readApp(data, intent);
        if (intent.getAction() == null) intent.setAction(
            isApp && data.isEmpty() ? Intent.ACTION_MAIN : Intent.ACTION_VIEW
        );
        return data.isEmpty() ? intent : intent.setDataAndType(Uri.parse(data), intent.getType());
    }

    /** Takes the package from android-app://PACKAGE/SCHEME/HOST/PATH, and returns the data. */
    private static String readApp(String uri, Intent intent) {
        Matcher parts = APP_URI.matcher(uri);
        if (!parts.matches()) return "";
        intent.setSelector(null);
        intent.setPackage(parts.group(1));
        if (TextUtils.isEmpty(parts.group(2))) return "";
        return parts.group(2) + ":" + (parts.group(3) == null ? "" : "//" + parts.group(3) + parts.group(4));
    }

    /** Returns the scheme that the parts name. Those after "SEL" are the selector's. */
    private static String readParts(String uri, int start, Intent intent, int flags) throws URISyntaxException {
        String scheme = null;
        Intent target = intent;
        while (!uri.startsWith("end", start)) {
            int end = uri.indexOf(';', start);
            if (end < 0) throw new URISyntaxException(uri, "illegal Intent URI format", start);
            String[] part = uri.substring(start, end).split("=", 2);
            String value = part.length < 2 ? "" : Uri.decode(part[1]);
            if (part[0].equals("SEL")) {
                target = new Intent();
            } else if (!part[0].equals("scheme")) {
                set(target, part[0], value, flags, uri);
            } else if (target == intent) {
                scheme = value;
            } else {
                target.setData(Uri.parse(value + ":"));
            }
            start = end + 1;
        }
        if (target != intent && intent.getPackage() == null) intent.setSelector(target);
        return scheme;
    }

    private static void set(Intent intent, String name, String value, int flags, String uri) throws URISyntaxException {
        switch (name) {
            case "action" -> intent.setAction(value);
            case "category" -> intent.addCategory(value);
            case "type" -> intent.setDataAndType(intent.getData(), value);
            case "identifier" -> intent.setIdentifier(value);
            case "package" -> intent.setPackage(value);
            case "component" -> intent.setComponent(ComponentName.unflattenFromString(value));
            case "sourceBounds" -> intent.setSourceBounds(Rect.unflattenFromString(value));
            case "launchFlags" -> intent.setFlags(
                Long.decode(value).intValue() & ((flags & Intent.URI_ALLOW_UNSAFE) != 0 ? -1 : ~Intent.GRANT_FLAGS)
            );
            default -> putExtra(intent, name, value, uri);
        }
    }

    private static void putExtra(Intent intent, String name, String value, String uri) throws URISyntaxException {
        String key = name.startsWith(".", 1) ? Uri.decode(name.substring(2)) : null;
        switch (key == null ? '?' : name.charAt(0)) {
            case 'S' -> intent.putExtra(key, value);
            case 'B' -> intent.putExtra(key, Boolean.parseBoolean(value));
            case 'b' -> intent.putExtra(key, Byte.parseByte(value));
            case 'c' -> intent.putExtra(key, value.charAt(0));
            case 'd' -> intent.putExtra(key, Double.parseDouble(value));
            case 'f' -> intent.putExtra(key, Float.parseFloat(value));
            case 'i' -> intent.putExtra(key, Integer.parseInt(value));
            case 'l' -> intent.putExtra(key, Long.parseLong(value));
            case 's' -> intent.putExtra(key, Short.parseShort(value));
            default -> throw new URISyntaxException(uri, "unknown EXTRA type");
        }
    }

    /** Reads Android's first form, such as "#action(a)categories(b!c)extras(icount=3)". */
    static Intent parseOld(String uri, int flags) throws URISyntaxException {
        int hash = uri.lastIndexOf('#');
        Intent intent = new Intent(Intent.ACTION_VIEW, Uri.parse(uri));
        for (Matcher part = OLD_PART.matcher(hash < 0 ? "" : uri.substring(hash + 1)); part.find(); ) {
            intent.setDataAndType(Uri.parse(uri.substring(0, hash)), intent.getType());
            String[] items = part.group(2).split("!");
            switch (part.group(1)) {
                case "categories" -> Arrays.stream(items)
                    .filter(item -> !item.isEmpty())
                    .forEach(intent::addCategory);
                case "component" -> {
                    if (items.length == 2) intent.setClassName(items[0], items[1]);
                }
                case "extras" -> {
                    for (String item : items) putOldExtra(intent, item, uri);
                }
                default -> set(intent, part.group(1), part.group(2), flags, uri);
            }
        }
        return intent;
    }

    private static void putOldExtra(Intent intent, String item, String uri) throws URISyntaxException {
        int equals = item.indexOf('=');
        if (equals < 2) throw new URISyntaxException(uri, "EXTRA missing '='");
        try {
            putExtra(
                intent,
                item.charAt(0) + "." + item.substring(1, equals),
                Uri.decode(item.substring(equals + 1)),
                uri
            );
        } catch (NumberFormatException e) {
            throw new URISyntaxException(uri, "EXTRA value can't be parsed");
        }
    }
}
