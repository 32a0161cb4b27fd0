package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PatternMatcher;

public class PathPermission extends PatternMatcher {

    private String readPermission;
    private String writePermission;

    public PathPermission(String pattern, int type, String readPermission, String writePermission) {
        super(pattern, type);
        this.readPermission = readPermission;
        this.writePermission = writePermission;
    }

    public PathPermission(Parcel in) {
        super(in);
        Fields.read(PathPermission.class, this, in);
    }

    public String getReadPermission() {
        return readPermission;
    }

    public String getWritePermission() {
        return writePermission;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        super.writeToParcel(out, flags);
        Fields.write(PathPermission.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PathPermission> CREATOR = new SimpleCreator<>(
        PathPermission::new,
        PathPermission[]::new
    );
}
