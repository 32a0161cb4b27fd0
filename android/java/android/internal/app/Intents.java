package android.internal.app;

import android.app.ActivityThread;
import android.content.Intent;
import android.os.Parcel;

/** What happens to an intent on its way through the system. */
public final class Intents {

    private Intents() {}

    /** Returns a copy that shares none of the extras' objects, as if it had been in another process. */
    public static Intent copy(Intent intent) {
        Parcel parcel = Parcel.obtain();
        new Intent(intent).writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        Intent copy = Intent.CREATOR.createFromParcel(parcel);
        copy.setExtrasClassLoader(ActivityThread.get().context().getClassLoader());
        return copy;
    }

    static String typeOf(Intent intent) {
        return intent.resolveTypeIfNeeded(ActivityThread.get().context().getContentResolver());
    }
}
