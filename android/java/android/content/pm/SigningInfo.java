package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public final class SigningInfo implements Parcelable {

    private Signature[] signers;
    private Signature[] history;

    public SigningInfo() {}

    public SigningInfo(SigningInfo other) {
        this(other.signers, other.history);
    }

    /** Not in the API. The history is empty unless the key has been rotated. */
    public SigningInfo(Signature[] signers, Signature[] history) {
        this.signers = signers;
        this.history = history;
    }

    public boolean hasMultipleSigners() {
        return signers != null && signers.length > 1;
    }

    public boolean hasPastSigningCertificates() {
        return history != null && history.length > 0;
    }

    public Signature[] getApkContentsSigners() {
        return signers == null ? null : signers.clone();
    }

    public Signature[] getSigningCertificateHistory() {
        if (hasMultipleSigners()) return null;
        return hasPastSigningCertificates() ? history.clone() : getApkContentsSigners();
    }

    private SigningInfo(Parcel in) {
        Fields.read(SigningInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(SigningInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<SigningInfo> CREATOR = new SimpleCreator<>(
        SigningInfo::new,
        SigningInfo[]::new
    );
}
