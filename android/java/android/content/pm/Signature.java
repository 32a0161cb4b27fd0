package android.content.pm;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Arrays;
import java.util.HexFormat;

/** A signer's certificate, in DER. */
public class Signature implements Parcelable {

    private final byte[] bytes;

    public Signature(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    public Signature(String hex) {
        bytes = HexFormat.of().parseHex(hex);
    }

    private Signature(Parcel in) {
        bytes = in.createByteArray();
    }

    public byte[] toByteArray() {
        return bytes.clone();
    }

    public String toCharsString() {
        return HexFormat.of().formatHex(bytes);
    }

    public char[] toChars() {
        return toChars(null, null);
    }

    public char[] toChars(char[] existing, int[] outLength) {
        String hex = toCharsString();
        char[] chars = existing != null && existing.length >= hex.length() ? existing : new char[hex.length()];
        hex.getChars(0, hex.length(), chars, 0);
        if (outLength != null) outLength[0] = bytes.length;
        return chars;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Signature signature && Arrays.equals(bytes, signature.bytes);
    }

    /** Apps compare this with a constant, to see whether they have been signed anew. */
    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeByteArray(bytes);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Signature> CREATOR = new SimpleCreator<>(Signature::new, Signature[]::new);
}
