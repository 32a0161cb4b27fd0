package android.graphics.drawable;

import android.content.Context;
import android.content.res.ColorStateList;
import android.graphics.Bitmap;
import android.internal.Absent;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.net.Uri;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Arrays;

/** Says where a picture is. Loading it is absent, but for a resource. */
public final class Icon implements Parcelable {

    public static final int TYPE_BITMAP = 1;
    public static final int TYPE_RESOURCE = 2;
    public static final int TYPE_DATA = 3;
    public static final int TYPE_URI = 4;
    public static final int TYPE_ADAPTIVE_BITMAP = 5;
    public static final int TYPE_URI_ADAPTIVE_BITMAP = 6;

    private int type;
    /** A resource's package, a URI as text, a bitmap, or the bytes of a file. */
    private Object source;
    private int resource;
    private ColorStateList tint;

    private Icon(int type, Object source) {
        if (source == null) throw new IllegalArgumentException("An icon's source must not be null");
        this.type = type;
        this.source = source;
    }

    public static Icon createWithResource(Context context, int id) {
        return createWithResource(context.getPackageName(), id);
    }

    public static Icon createWithResource(String packageName, int id) {
        Icon icon = new Icon(TYPE_RESOURCE, packageName);
        icon.resource = id;
        return icon;
    }

    public static Icon createWithBitmap(Bitmap bitmap) {
        return new Icon(TYPE_BITMAP, bitmap);
    }

    public static Icon createWithAdaptiveBitmap(Bitmap bitmap) {
        return new Icon(TYPE_ADAPTIVE_BITMAP, bitmap);
    }

    public static Icon createWithData(byte[] data, int offset, int length) {
        return new Icon(TYPE_DATA, Arrays.copyOfRange(data, offset, offset + length));
    }

    public static Icon createWithContentUri(String uri) {
        return new Icon(TYPE_URI, uri);
    }

    public static Icon createWithFilePath(String uri) {
        return new Icon(TYPE_URI, uri);
    }

    public static Icon createWithContentUri(Uri uri) {
        return createWithContentUri(uri.toString());
    }

    public static Icon createWithAdaptiveBitmapContentUri(String uri) {
        return new Icon(TYPE_URI_ADAPTIVE_BITMAP, uri);
    }

    public static Icon createWithAdaptiveBitmapContentUri(Uri uri) {
        return createWithAdaptiveBitmapContentUri(uri.toString());
    }

    public int getType() {
        return type;
    }

    private void require(boolean isRightType, String method) {
        if (!isRightType) throw new IllegalStateException("called " + method + "() on " + this);
    }

    public int getResId() {
        require(type == TYPE_RESOURCE, "getResId");
        return resource;
    }

    public String getResPackage() {
        require(type == TYPE_RESOURCE, "getResPackage");
        return (String) source;
    }

    public Uri getUri() {
        require(type == TYPE_URI || type == TYPE_URI_ADAPTIVE_BITMAP, "getUri");
        return Uri.parse((String) source);
    }

    public Icon setTint(int color) {
        return setTintList(ColorStateList.valueOf(color));
    }

    public Icon setTintList(ColorStateList colors) {
        tint = colors;
        return this;
    }

    public Drawable loadDrawable(Context context) {
        if (type != TYPE_RESOURCE) throw Absent.method(
            Icon.class,
            "loadDrawable",
            "(Landroid/content/Context;)Landroid/graphics/drawable/Drawable;"
        );
        Drawable drawable = context.getDrawable(resource);
        if (tint != null) drawable.mutate().setTintList(tint);
        return drawable;
    }

    @Override
    public String toString() {
        return "Icon(type=" + type + " " + source + ")";
    }

    private Icon(Parcel in) {
        Fields.read(Icon.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(Icon.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Icon> CREATOR = new SimpleCreator<>(Icon::new, Icon[]::new);
}
