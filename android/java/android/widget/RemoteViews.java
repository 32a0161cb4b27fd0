package android.widget;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.view.LayoutInflater;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names a layout that a notification or a widget would show. Nothing shows those, so what changes it is absent. */
public class RemoteViews implements Parcelable, LayoutInflater.Filter {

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

    @Override
    public RemoteViews clone() {
        return new RemoteViews(this);
    }

    @Override
    public boolean onLoadClass(Class type) {
        return type.isAnnotationPresent(RemoteView.class);
    }

    @Target(ElementType.TYPE)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface RemoteView {}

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
