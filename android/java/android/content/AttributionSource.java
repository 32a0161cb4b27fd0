package android.content;

import android.internal.SimpleCreator;
import android.internal.app.AppPackage;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.Process;
import java.util.Objects;

public final class AttributionSource implements Parcelable {

    private int uid;
    private String packageName;
    private String attributionTag;
    private AttributionSource next;

    public static final class Builder {

        private final AttributionSource built = new AttributionSource();

        public Builder(int uid) {
            built.uid = uid;
        }

        public Builder(AttributionSource other) {
            Fields.copy(AttributionSource.class, other, built);
        }

        public Builder setPackageName(String packageName) {
            built.packageName = packageName;
            return this;
        }

        public Builder setAttributionTag(String attributionTag) {
            built.attributionTag = attributionTag;
            return this;
        }

        public Builder setNext(AttributionSource next) {
            built.next = next;
            return this;
        }

        public AttributionSource build() {
            return Fields.copy(AttributionSource.class, built, new AttributionSource());
        }
    }

    private AttributionSource() {}

    public static AttributionSource myAttributionSource() {
        return new Builder(Process.myUid()).setPackageName(AppPackage.name()).build();
    }

    public int getUid() {
        return uid;
    }

    public String getPackageName() {
        return packageName;
    }

    public String getAttributionTag() {
        return attributionTag;
    }

    public AttributionSource getNext() {
        return next;
    }

    public boolean checkCallingUid() {
        return uid == Process.myUid();
    }

    public void enforceCallingUid() {
        if (!checkCallingUid()) throw new SecurityException("The calling uid is not " + uid);
    }

    public boolean isTrusted(Context context) {
        return checkCallingUid();
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(AttributionSource.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(uid, packageName, attributionTag);
    }

    private AttributionSource(Parcel in) {
        Fields.read(AttributionSource.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(AttributionSource.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<AttributionSource> CREATOR = new SimpleCreator<>(
        AttributionSource::new,
        AttributionSource[]::new
    );
}
