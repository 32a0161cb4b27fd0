package android.view;

import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public abstract class AbsSavedState implements Parcelable {

    public static final AbsSavedState EMPTY_STATE = new AbsSavedState() {};
    public static final Creator<AbsSavedState> CREATOR = new ClassLoaderCreator<>() {
        @Override
        public AbsSavedState createFromParcel(Parcel in) {
            return createFromParcel(in, null);
        }

        @Override
        public AbsSavedState createFromParcel(Parcel in, ClassLoader loader) {
            if (in.readParcelable(loader) != null) throw new IllegalStateException("superState must be null");
            return EMPTY_STATE;
        }

        @Override
        public AbsSavedState[] newArray(int size) {
            return new AbsSavedState[size];
        }
    };

    private final Parcelable superState;

    private AbsSavedState() {
        superState = null;
    }

    protected AbsSavedState(Parcelable superState) {
        if (superState == null) throw new IllegalArgumentException("superState must not be null");
        this.superState = superState == EMPTY_STATE ? null : superState;
    }

    protected AbsSavedState(Parcel in) {
        this(in, null);
    }

    protected AbsSavedState(Parcel in, ClassLoader loader) {
        superState = Objects.requireNonNullElse(in.<Parcelable>readParcelable(loader), EMPTY_STATE);
    }

    public final Parcelable getSuperState() {
        return superState;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeParcelable(superState, flags);
    }
}
