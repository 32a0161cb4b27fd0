package android.widget;

import android.app.PendingIntent;
import android.graphics.Bitmap;
import android.graphics.drawable.Icon;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.net.Uri;
import android.os.Parcel;
import android.os.Parcelable;
import android.view.LayoutInflater;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A layout for a notification or a widget. The device has no place that would show one, so its settings have no effect.
 * Applying it to make views is absent.
 */
public class RemoteViews implements Parcelable, LayoutInflater.Filter {

    @Target(ElementType.TYPE)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface RemoteView {}

    private String packageName;
    private int layoutId;

    public RemoteViews(String packageName, int layoutId) {
        this.packageName = packageName;
        this.layoutId = layoutId;
    }

    public RemoteViews(RemoteViews other) {
        this(other.packageName, other.layoutId);
    }

    public String getPackage() {
        return packageName;
    }

    public int getLayoutId() {
        return layoutId;
    }

    public void setTextViewText(int view, CharSequence text) {}

    public void setTextViewTextSize(int view, int units, float size) {}

    public void setTextColor(int view, int color) {}

    public void setImageViewResource(int view, int resource) {}

    public void setImageViewBitmap(int view, Bitmap bitmap) {}

    public void setImageViewUri(int view, Uri uri) {}

    public void setImageViewIcon(int view, Icon icon) {}

    public void setViewVisibility(int view, int visibility) {}

    public void setViewPadding(int view, int left, int top, int right, int bottom) {}

    public void setContentDescription(int view, CharSequence text) {}

    public void setProgressBar(int view, int max, int progress, boolean isIndeterminate) {}

    public void setChronometer(int view, long base, String format, boolean isStarted) {}

    public void setOnClickPendingIntent(int view, PendingIntent intent) {}

    public void setInt(int view, String method, int value) {}

    public void setLong(int view, String method, long value) {}

    public void setFloat(int view, String method, float value) {}

    public void setBoolean(int view, String method, boolean value) {}

    public void setString(int view, String method, String value) {}

    public void setCharSequence(int view, String method, CharSequence value) {}

    public void addView(int parent, RemoteViews child) {}

    public void removeAllViews(int parent) {}

    @Override
    public RemoteViews clone() {
        return new RemoteViews(this);
    }

    @Override
    public boolean onLoadClass(Class type) {
        return ((Class<?>) type).isAnnotationPresent(RemoteView.class);
    }

    public RemoteViews(Parcel in) {
        Fields.read(RemoteViews.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(RemoteViews.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<RemoteViews> CREATOR = new SimpleCreator<>(
        RemoteViews::new,
        RemoteViews[]::new
    );
}
