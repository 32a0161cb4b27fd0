package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.os.Bundle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class TaskStackBuilder {

    private static final int NEW_TASK =
        Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TASK | Intent.FLAG_ACTIVITY_TASK_ON_HOME;

    private final Context context;
    private final List<Intent> intents = new ArrayList<>();

    private TaskStackBuilder(Context context) {
        this.context = context;
    }

    public static TaskStackBuilder create(Context context) {
        return new TaskStackBuilder(context);
    }

    public TaskStackBuilder addNextIntent(Intent intent) {
        intents.add(intent);
        return this;
    }

    public TaskStackBuilder addNextIntentWithParentStack(Intent intent) {
        ComponentName target = intent.resolveActivity(context.getPackageManager());
        if (target != null) addParentStack(target);
        return addNextIntent(intent);
    }

    public TaskStackBuilder addParentStack(Activity activity) {
        return addParentStack(activity.getComponentName());
    }

    public TaskStackBuilder addParentStack(Class<?> type) {
        return addParentStack(new ComponentName(context, type));
    }

    public TaskStackBuilder addParentStack(ComponentName child) {
        int place = intents.size();
        Set<ComponentName> seen = new HashSet<>();
        for (ComponentName parent = parentOf(child); parent != null && seen.add(parent); parent = parentOf(parent)) {
            boolean isRoot = place == 0 && parentOf(parent) == null;
            intents.add(place, isRoot ? Intent.makeMainActivity(parent) : new Intent().setComponent(parent));
        }
        return this;
    }

    private ComponentName parentOf(ComponentName child) {
        try {
            String parent = context.getPackageManager().getActivityInfo(child, 0).parentActivityName;
            return parent == null ? null : new ComponentName(child.getPackageName(), parent);
        } catch (PackageManager.NameNotFoundException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public int getIntentCount() {
        return intents.size();
    }

    public Intent editIntentAt(int index) {
        return intents.get(index);
    }

    public Intent[] getIntents() {
        Intent[] copies = intents
            .stream()
            .map(Intent::new)
            .toArray(Intent[]::new);
        if (copies.length > 0) copies[0].addFlags(NEW_TASK);
        return copies;
    }

    private Intent[] requireIntents() {
        if (intents.isEmpty()) throw new IllegalStateException("No intents added to TaskStackBuilder");
        return getIntents();
    }

    public void startActivities() {
        startActivities(null);
    }

    public void startActivities(Bundle options) {
        context.startActivities(requireIntents(), options);
    }

    public PendingIntent getPendingIntent(int requestCode, int flags) {
        return getPendingIntent(requestCode, flags, null);
    }

    public PendingIntent getPendingIntent(int requestCode, int flags, Bundle options) {
        return PendingIntent.getActivities(context, requestCode, requireIntents(), flags, options);
    }
}
