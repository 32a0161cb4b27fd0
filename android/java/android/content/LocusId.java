package android.content;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;

public final class LocusId implements Parcelable {

    private String id;

    public LocusId(String id) {
        if (TextUtils.isEmpty(id)) throw new IllegalArgumentException("id cannot be empty");
        this.id = id;
    }

    public String getId() {
        return id;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocusId locus && locus.id.equals(id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    private LocusId(Parcel in) {
        Fields.read(LocusId.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(LocusId.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<LocusId> CREATOR = new SimpleCreator<>(LocusId::new, LocusId[]::new);
}
