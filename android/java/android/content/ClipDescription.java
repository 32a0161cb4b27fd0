package android.content;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

public class ClipDescription implements Parcelable {

    public static final String EXTRA_IS_SENSITIVE = "android.content.extra.IS_SENSITIVE";
    public static final String MIMETYPE_TEXT_HTML = "text/html";
    public static final String MIMETYPE_TEXT_INTENT = "text/vnd.android.intent";
    public static final String MIMETYPE_TEXT_PLAIN = "text/plain";
    public static final String MIMETYPE_TEXT_URILIST = "text/uri-list";
    public static final String MIMETYPE_UNKNOWN = "application/octet-stream";
    public static final int CLASSIFICATION_NOT_COMPLETE = 1;
    public static final int CLASSIFICATION_NOT_PERFORMED = 2;
    public static final int CLASSIFICATION_COMPLETE = 3;
    public static final Creator<ClipDescription> CREATOR = new SimpleCreator<>(
        ClipDescription::new,
        ClipDescription[]::new
    );

    private final CharSequence label;
    final List<String> types;
    private PersistableBundle extras;
    private long timestamp;
    boolean isStyledText;

    public ClipDescription(CharSequence label, String[] mimeTypes) {
        this.label = label;
        types = new ArrayList<>(Arrays.asList(Objects.requireNonNull(mimeTypes, "mimeTypes is null")));
    }

    public ClipDescription(ClipDescription other) {
        label = other.label;
        types = new ArrayList<>(other.types);
        timestamp = other.timestamp;
    }

    private ClipDescription(Parcel in) {
        this(TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in), in.createStringArray());
        extras = in.readPersistableBundle();
        timestamp = in.readLong();
        isStyledText = in.readBoolean();
    }

    public static boolean compareMimeTypes(String concrete, String desired) {
        if (desired.equals("*/*")) return true;
        if (desired.indexOf('/') <= 0) return false;
        return desired.endsWith("/*")
            ? concrete.startsWith(desired.substring(0, desired.length() - 1))
            : desired.equals(concrete);
    }

    public CharSequence getLabel() {
        return label;
    }

    public int getMimeTypeCount() {
        return types.size();
    }

    public String getMimeType(int index) {
        return types.get(index);
    }

    public boolean hasMimeType(String type) {
        return filterMimeTypes(type) != null;
    }

    public String[] filterMimeTypes(String desired) {
        String[] found = types
            .stream()
            .filter(type -> compareMimeTypes(type, desired))
            .toArray(String[]::new);
        return found.length == 0 ? null : found;
    }

    public PersistableBundle getExtras() {
        return extras;
    }

    public void setExtras(PersistableBundle extras) {
        this.extras = new PersistableBundle(extras);
    }

    public long getTimestamp() {
        return timestamp;
    }

    /** Not in the API. The clipboard sets it. */
    public void setTimestamp(long millis) {
        timestamp = millis;
    }

    public boolean isStyledText() {
        return isStyledText;
    }

    /** The device has no classifier of text. */
    public int getClassificationStatus() {
        return CLASSIFICATION_NOT_PERFORMED;
    }

    public float getConfidenceScore(String entity) {
        throw new IllegalStateException("Classification not complete");
    }

    @Override
    public String toString() {
        return "ClipDescription { " + (label == null ? "" : "\"" + label + "\" ") + String.join(" ", types) + " }";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        TextUtils.writeToParcel(label, out, flags);
        out.writeStringList(types);
        out.writePersistableBundle(extras);
        out.writeLong(timestamp);
        out.writeBoolean(isStyledText);
    }
}
