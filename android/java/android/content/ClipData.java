package android.content;

import android.content.res.AssetFileDescriptor;
import android.internal.SimpleCreator;
import android.net.Uri;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.Html;
import android.text.SpannableStringBuilder;
import android.text.Spanned;
import android.text.TextUtils;
import android.text.style.CharacterStyle;
import android.text.style.ParagraphStyle;
import android.text.style.URLSpan;
import android.view.textclassifier.TextLinks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

public class ClipData implements Parcelable {

    public static final Creator<ClipData> CREATOR = new SimpleCreator<>(ClipData::new, ClipData[]::new);

    public static class Item {

        private final CharSequence text;
        private final String html;
        private final Intent intent;
        private final Uri uri;

        public Item(CharSequence text) {
            this(text, null, null, null);
        }

        public Item(CharSequence text, String html) {
            this(text, html, null, null);
        }

        public Item(Intent intent) {
            this(null, null, intent, null);
        }

        public Item(Uri uri) {
            this(null, null, null, uri);
        }

        public Item(CharSequence text, Intent intent, Uri uri) {
            this(text, null, intent, uri);
        }

        public Item(CharSequence text, String html, Intent intent, Uri uri) {
            if (html != null && text == null) {
                throw new IllegalArgumentException("Plain text must be supplied if HTML text is supplied");
            }
            this.text = text;
            this.html = html;
            this.intent = intent;
            this.uri = uri;
        }

        public CharSequence getText() {
            return text;
        }

        public String getHtmlText() {
            return html;
        }

        public Intent getIntent() {
            return intent;
        }

        public Uri getUri() {
            return uri;
        }

        public TextLinks getTextLinks() {
            return null;
        }

        /** Returns what a provider offers for the URI as a type of text, or null. */
        private String contentAs(Context context, String type) {
            if (uri == null || !isLocal()) return null;
            try (
                AssetFileDescriptor file = context.getContentResolver().openTypedAssetFileDescriptor(uri, type, null)
            ) {
                return file == null
                    ? null
                    : new String(file.createInputStream().readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException | SecurityException e) {
                return null;
            }
        }

        private boolean isLocal() {
            return Arrays.asList("content", "file", "android.resource").contains(uri.getScheme());
        }

        /** Returns the URI or intent as a link, or "". */
        private String link() {
            if (uri != null) return isLocal() ? "" : uri.toString();
            return intent == null ? "" : intent.toUri(Intent.URI_INTENT_SCHEME);
        }

        public CharSequence coerceToText(Context context) {
            return text != null ? text : Objects.toString(contentAs(context, "text/*"), link());
        }

        public CharSequence coerceToStyledText(Context context) {
            if (text instanceof Spanned) return text;
            String markup = text != null ? html : contentAs(context, "text/html");
            if (markup != null) return Html.fromHtml(markup);
            CharSequence plain = text != null ? text : contentAs(context, "text/*");
            if (plain != null) return plain;
            return link().isEmpty()
                ? ""
                : new SpannableStringBuilder().append(link(), new URLSpan(link()), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        }

        public String coerceToHtmlText(Context context) {
            String markup = text != null ? html : contentAs(context, "text/html");
            if (markup != null) return markup;
            if (text instanceof Spanned styled) return Html.toHtml(styled);
            CharSequence plain = text != null ? text : contentAs(context, "text/*");
            if (plain != null) return Html.escapeHtml(plain);
            return link().isEmpty() ? "" : String.format("<a href=\"%1$s\">%1$s</a>", Html.escapeHtml(link()));
        }

        @Override
        public String toString() {
            return (
                "ClipData.Item { " +
                (html != null ? "H:" + html : text != null ? "T:" + text : uri != null ? "U:" + uri : "I:" + intent) +
                " }"
            );
        }
    }

    private final ClipDescription description;
    private final List<Item> items = new ArrayList<>();

    public ClipData(CharSequence label, String[] mimeTypes, Item item) {
        this(new ClipDescription(label, mimeTypes), item);
    }

    public ClipData(ClipDescription description, Item item) {
        this.description = description;
        addItem(item);
        if (item.text instanceof Spanned text) {
            description.isStyledText =
                text.getSpans(0, text.length(), CharacterStyle.class).length +
                    text.getSpans(0, text.length(), ParagraphStyle.class).length >
                0;
        }
    }

    public ClipData(ClipData other) {
        description = other.description;
        items.addAll(other.items);
    }

    private ClipData(Parcel in) {
        description = ClipDescription.CREATOR.createFromParcel(in);
        for (int left = in.readInt(); left > 0 && in.dataAvail() > 0; left--) {
            items.add(
                new Item(
                    TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in),
                    in.readString(),
                    in.readTypedObject(Intent.CREATOR),
                    in.readTypedObject(Uri.CREATOR)
                )
            );
        }
    }

    private static ClipData of(CharSequence label, String type, Item item) {
        return new ClipData(label, new String[] { type }, item);
    }

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return of(label, ClipDescription.MIMETYPE_TEXT_PLAIN, new Item(text));
    }

    public static ClipData newHtmlText(CharSequence label, CharSequence text, String html) {
        return of(label, ClipDescription.MIMETYPE_TEXT_HTML, new Item(text, html));
    }

    public static ClipData newIntent(CharSequence label, Intent intent) {
        return of(label, ClipDescription.MIMETYPE_TEXT_INTENT, new Item(intent));
    }

    public static ClipData newRawUri(CharSequence label, Uri uri) {
        return of(label, ClipDescription.MIMETYPE_TEXT_URILIST, new Item(uri));
    }

    public static ClipData newUri(ContentResolver resolver, CharSequence label, Uri uri) {
        return new ClipData(label, typesOf(resolver, uri).toArray(new String[0]), new Item(uri));
    }

    private static Set<String> typesOf(ContentResolver resolver, Uri uri) {
        Set<String> types = new LinkedHashSet<>();
        if ("content".equals(uri.getScheme())) {
            types.add(resolver.getType(uri));
            String[] streams = resolver.getStreamTypes(uri, "*/*");
            if (streams != null) Collections.addAll(types, streams);
            types.remove(null);
        }
        return types.isEmpty() ? Set.of(ClipDescription.MIMETYPE_TEXT_URILIST) : types;
    }

    public ClipDescription getDescription() {
        return description;
    }

    public int getItemCount() {
        return items.size();
    }

    public Item getItemAt(int index) {
        return items.get(index);
    }

    public void addItem(Item item) {
        items.add(Objects.requireNonNull(item, "item is null"));
    }

    public void addItem(ContentResolver resolver, Item item) {
        addItem(item);
        Set<String> types = new LinkedHashSet<>(description.types);
        if (item.text != null) types.add(
            item.html != null ? ClipDescription.MIMETYPE_TEXT_HTML : ClipDescription.MIMETYPE_TEXT_PLAIN
        );
        if (item.intent != null) types.add(ClipDescription.MIMETYPE_TEXT_INTENT);
        if (item.uri != null) types.addAll(typesOf(resolver, item.uri));
        description.types.clear();
        description.types.addAll(types);
    }

    @Override
    public String toString() {
        return "ClipData { " + description + " " + items + " }";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        description.writeToParcel(out, flags);
        out.writeInt(items.size());
        for (Item item : items) {
            TextUtils.writeToParcel(item.text, out, flags);
            out.writeString(item.html);
            out.writeTypedObject(item.intent, flags);
            out.writeTypedObject(item.uri, flags);
        }
    }
}
