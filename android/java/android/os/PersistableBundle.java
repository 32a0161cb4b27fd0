package android.os;

import android.internal.SimpleCreator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

public final class PersistableBundle extends BaseBundle implements Cloneable, Parcelable {

    public static final Creator<PersistableBundle> CREATOR = new SimpleCreator<>(
        Parcel::readPersistableBundle,
        PersistableBundle[]::new
    );
    public static final PersistableBundle EMPTY = new PersistableBundle();

    public PersistableBundle() {}

    public PersistableBundle(int capacity) {}

    public PersistableBundle(PersistableBundle other) {
        putAll(other);
    }

    @Override
    public Object clone() {
        return new PersistableBundle(this);
    }

    public PersistableBundle deepCopy() {
        PersistableBundle copy = new PersistableBundle();
        copy.putCopiesOf(this);
        return copy;
    }

    public void putPersistableBundle(String key, PersistableBundle value) {
        put(key, value);
    }

    public PersistableBundle getPersistableBundle(String key) {
        return get(key, PersistableBundle.class, null);
    }

    public void writeToStream(OutputStream out) throws IOException {
        BundleXml.write(this, out);
    }

    public static PersistableBundle readFromStream(InputStream in) throws IOException {
        return BundleXml.read(in);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        writeContents(out);
    }

    @Override
    public String toString() {
        return describe("PersistableBundle");
    }
}
