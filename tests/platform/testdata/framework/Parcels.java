import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

class Parcels {

    record Own(int number) implements Parcelable {
        public static final Creator<Own> CREATOR = new Creator<>() {
            public Own createFromParcel(Parcel in) {
                return new Own(in.readInt());
            }

            public Own[] newArray(int size) {
                return new Own[size];
            }
        };

        public int describeContents() {
            return 0;
        }

        public void writeToParcel(Parcel out, int flags) {
            out.writeInt(number);
        }
    }

    private static <T extends Parcelable> T copy(T value) {
        Parcel out = Parcel.obtain();
        out.writeParcelable(value, 0);
        Parcel in = Parcel.obtain();
        in.unmarshall(out.marshall(), 0, out.dataSize());
        in.setDataPosition(0);
        return in.readParcelable(null);
    }

    //=> [Own[number=7], 2020-01-02, [a, null], -1, 0]
    static Object bundleKeepsAnAppsClasses() {
        Bundle bundle = new Bundle();
        bundle.putParcelable("own", new Own(7));
        bundle.putSerializable("date", LocalDate.of(2020, 1, 2));
        bundle.putStringArray("texts", new String[] { "a", null });
        bundle.putLong("long", -1);
        Bundle read = copy(bundle);
        return List.of(
            read.get("own"),
            read.get("date"),
            Arrays.asList(read.getStringArray("texts")),
            read.getLong("long"),
            read.getInt("long")
        );
    }

    //=> intent://host/a#Intent;scheme=demo;action=go;category=c;launchFlags=0x20;i.n=3;end
    static Object intent() throws Exception {
        Intent intent = new Intent("go", Uri.parse("demo://host/a")).addCategory("c").putExtra("n", 3).setFlags(0x20);
        return Intent.parseUri(copy(intent).toUri(Intent.URI_INTENT_SCHEME), 0).toUri(Intent.URI_INTENT_SCHEME);
    }

    //=> [null, 0]
    static Object lengthThatCannotBeThere() {
        Parcel parcel = Parcel.obtain();
        parcel.writeInt(Integer.MAX_VALUE);
        parcel.setDataPosition(0);
        return Arrays.asList(parcel.createLongArray(), parcel.readInt());
    }

    //=> PersistableBundle[{a=<&>, n=PersistableBundle[{x=1.5}]}]
    static Object persistableBundleAsAFile() throws Exception {
        PersistableBundle inner = new PersistableBundle();
        inner.putDouble("x", 1.5);
        PersistableBundle bundle = new PersistableBundle();
        bundle.putString("a", "<&>");
        bundle.putPersistableBundle("n", inner);
        var file = new ByteArrayOutputStream();
        bundle.writeToStream(file);
        return PersistableBundle.readFromStream(new ByteArrayInputStream(file.toByteArray()));
    }
}
