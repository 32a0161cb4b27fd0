package android.content.pm;

import android.content.IntentFilter;
import android.graphics.drawable.Drawable;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.Printer;
import java.text.Collator;
import java.util.Comparator;

public class ResolveInfo implements Parcelable {

    public ActivityInfo activityInfo;
    public ServiceInfo serviceInfo;
    public ProviderInfo providerInfo;
    public IntentFilter filter;
    public int priority;
    public int preferredOrder;
    public int match;
    public int specificIndex = -1;
    public boolean isDefault;
    public boolean isInstantAppAvailable;
    public int labelRes;
    public CharSequence nonLocalizedLabel;
    public int icon;
    public String resolvePackageName;

    public static class DisplayNameComparator implements Comparator<ResolveInfo> {

        private final Collator collator = Collator.getInstance();
        private final PackageManager packages;

        public DisplayNameComparator(PackageManager packages) {
            this.packages = packages;
            collator.setStrength(Collator.PRIMARY);
        }

        @Override
        public final int compare(ResolveInfo a, ResolveInfo b) {
            return collator.compare(String.valueOf(a.loadLabel(packages)), String.valueOf(b.loadLabel(packages)));
        }
    }

    public ResolveInfo() {}

    public ResolveInfo(ResolveInfo other) {
        Fields.copy(ResolveInfo.class, other, this);
    }

    private ComponentInfo component() {
        if (activityInfo != null) return activityInfo;
        return serviceInfo != null ? serviceInfo : providerInfo;
    }

    private String owner() {
        return resolvePackageName != null ? resolvePackageName : component().packageName;
    }

    public CharSequence loadLabel(PackageManager packages) {
        if (nonLocalizedLabel != null) return nonLocalizedLabel;
        CharSequence label = labelRes == 0 ? null : packages.getText(owner(), labelRes, null);
        return label != null ? label : component().loadLabel(packages);
    }

    public Drawable loadIcon(PackageManager packages) {
        Drawable own = icon == 0 ? null : packages.getDrawable(owner(), icon, null);
        return own != null ? own : component().loadIcon(packages);
    }

    public final int getIconResource() {
        return icon != 0 || component() == null ? icon : component().getIconResource();
    }

    public boolean isCrossProfileIntentForwarderActivity() {
        return false;
    }

    public void dump(Printer out, String prefix) {
        Fields.dump(ResolveInfo.class, this, out, prefix);
    }

    @Override
    public String toString() {
        return "ResolveInfo{" + Integer.toHexString(hashCode()) + " " + component() + "}";
    }

    private ResolveInfo(Parcel in) {
        Fields.read(ResolveInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(ResolveInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ResolveInfo> CREATOR = new SimpleCreator<>(
        ResolveInfo::new,
        ResolveInfo[]::new
    );
}
