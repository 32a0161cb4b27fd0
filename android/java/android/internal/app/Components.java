package android.internal.app;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.internal.app.AppPackage.Component;
import android.internal.app.AppPackage.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the app's components for names and intents, and knows which of them are enabled. */
public final class Components {

    /** What the app has set. The application's own setting is under the empty name. */
    private static final Map<String, Integer> settings = new ConcurrentHashMap<>();

    private Components() {}

    public static int setting(String className) {
        return settings.getOrDefault(className, PackageManager.COMPONENT_ENABLED_STATE_DEFAULT);
    }

    public static void setSetting(String className, int state) {
        settings.put(className, state);
    }

    public static boolean isEnabled(String className, boolean inManifest) {
        int state = setting(className);
        return state == PackageManager.COMPONENT_ENABLED_STATE_DEFAULT
            ? inManifest
            : state == PackageManager.COMPONENT_ENABLED_STATE_ENABLED;
    }

    private static boolean isWanted(Component component, int flags) {
        if ((flags & PackageManager.MATCH_SYSTEM_ONLY) != 0) return false;
        if ((flags & PackageManager.MATCH_DISABLED_COMPONENTS) != 0) return true;
        ComponentInfo info = component.info();
        return isEnabled(info.name, info.enabled) && isEnabled("", info.applicationInfo.enabled);
    }

    /** Returns copies of the infos of a kind, in the manifest's order. The flags are PackageManager's. */
    public static List<ComponentInfo> all(AppPackage app, Kind kind, int flags) {
        List<ComponentInfo> infos = new ArrayList<>();
        for (Component component : app.components) {
            if (component.kind() == kind && isWanted(component, flags)) infos.add(copy(component.info(), flags));
        }
        return infos;
    }

    /** Returns null if there is none. */
    public static ComponentInfo find(Kind kind, ComponentName name, int flags) {
        Component component = AppPackage.installed().find(kind, name);
        return component != null && isWanted(component, flags) ? copy(component.info(), flags) : null;
    }

    /** Returns null if no provider has the authority. */
    public static ProviderInfo findProvider(String authority, int flags) {
        for (Component component : AppPackage.installed().components) {
            if (!(component.info() instanceof ProviderInfo info) || !isWanted(component, flags)) continue;
            if (Arrays.asList(info.authority.split(";")).contains(authority)) return (ProviderInfo) copy(info, flags);
        }
        return null;
    }

    private static ComponentInfo copy(ComponentInfo info, int flags) {
        ComponentInfo copy;
        if (info instanceof ActivityInfo activity) {
            copy = new ActivityInfo(activity);
        } else if (info instanceof ServiceInfo service) {
            copy = new ServiceInfo(service);
        } else {
            copy = new ProviderInfo((ProviderInfo) info);
        }
        copy.applicationInfo = copy(info.applicationInfo, flags);
        if ((flags & PackageManager.GET_META_DATA) == 0) copy.metaData = null;
        return copy;
    }

    public static ApplicationInfo copy(ApplicationInfo info, int flags) {
        ApplicationInfo copy = new ApplicationInfo(info);
        copy.enabled = isEnabled("", info.enabled);
        if ((flags & PackageManager.GET_META_DATA) == 0) copy.metaData = null;
        return copy;
    }

    /** Returns the components that take an intent whose type has been resolved, the best first. */
    public static List<ResolveInfo> resolve(Kind kind, Intent intent, String type, int flags) {
        if (intent.getComponent() == null && intent.getSelector() != null) intent = intent.getSelector();
        List<ResolveInfo> found = new ArrayList<>();
        if (intent.getComponent() != null) {
            ComponentInfo named = find(kind, intent.getComponent(), flags);
            if (named != null) found.add(resolved(named));
            return found;
        }
        if (intent.getPackage() != null && !intent.getPackage().equals(AppPackage.name())) return found;
        for (Component component : AppPackage.installed().components) {
            ResolveInfo match =
                component.kind() == kind && isWanted(component, flags) ? match(component, intent, type, flags) : null;
            if (match != null) found.add(match);
        }
        found.sort((a, b) -> a.priority != b.priority ? Integer.compare(b.priority, a.priority) : b.match - a.match);
        return found;
    }

    private static ResolveInfo match(Component component, Intent intent, String type, int flags) {
        if (
            intent.getAction() == null && intent.getData() == null && type == null && intent.getPackage() == null
        ) return null;
        boolean needsDefault = component.kind() == Kind.ACTIVITY && (flags & PackageManager.MATCH_DEFAULT_ONLY) != 0;
        for (IntentFilter filter : component.filters()) {
            boolean isDefault = filter.hasCategory(Intent.CATEGORY_DEFAULT);
            int match = match(filter, intent, type);
            if (match < 0 || (needsDefault && !isDefault)) continue;
            ResolveInfo info = resolved(copy(component.info(), flags));
            info.match = match;
            info.priority = filter.getPriority();
            info.isDefault = isDefault;
            if ((flags & PackageManager.GET_RESOLVED_FILTER) != 0) info.filter = new IntentFilter(filter);
            return info;
        }
        return null;
    }

    static int match(IntentFilter filter, Intent intent, String type) {
        return filter.match(
            intent.getAction(),
            type,
            intent.getScheme(),
            intent.getData(),
            intent.getCategories(),
            "PackageManager"
        );
    }

    private static ResolveInfo resolved(ComponentInfo component) {
        ResolveInfo info = new ResolveInfo();
        if (component instanceof ActivityInfo activity) info.activityInfo = activity;
        if (component instanceof ServiceInfo service) info.serviceInfo = service;
        if (component instanceof ProviderInfo provider) info.providerInfo = provider;
        return info;
    }
}
