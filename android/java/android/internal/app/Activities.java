package android.internal.app;

import android.app.ActivityThread;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.internal.app.AppPackage.Kind;
import java.util.List;

/** Starts activities. */
public final class Activities {

    private Activities() {}

    public static void start(Intent intent) {
        String type = intent.resolveTypeIfNeeded(ActivityThread.get().context().getContentResolver());
        List<ResolveInfo> found = Components.resolve(Kind.ACTIVITY, intent, type, PackageManager.MATCH_DEFAULT_ONLY);
        if (found.isEmpty() && intent.getComponent() != null) throw new ActivityNotFoundException(
            "Unable to find explicit activity class " + intent.getComponent().toShortString()
        );
        if (found.isEmpty()) throw new ActivityNotFoundException("No Activity found to handle " + intent);
        throw new UnsupportedOperationException(
            "dextab cannot show " + found.get(0).activityInfo.name + ": showing activities is not there yet"
        );
    }
}
