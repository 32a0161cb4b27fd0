package android.content.pm;

import android.internal.app.Fields;
import android.os.Parcel;
import android.util.Printer;

public class ComponentInfo extends PackageItemInfo {

    public ApplicationInfo applicationInfo;
    public String processName;
    public String splitName;
    public String[] attributionTags;
    public int descriptionRes;
    public boolean enabled = true;
    public boolean exported;
    public boolean directBootAware;

    public ComponentInfo() {}

    public ComponentInfo(ComponentInfo other) {
        super(other);
        Fields.copy(ComponentInfo.class, other, this);
    }

    protected ComponentInfo(Parcel in) {
        super(in);
        Fields.read(ComponentInfo.class, this, in);
    }

    @Override
    PackageItemInfo parent() {
        return applicationInfo;
    }

    public boolean isEnabled() {
        return enabled && applicationInfo.enabled;
    }

    public final int getIconResource() {
        return icon != 0 ? icon : applicationInfo.icon;
    }

    public final int getLogoResource() {
        return logo != 0 ? logo : applicationInfo.logo;
    }

    public final int getBannerResource() {
        return banner != 0 ? banner : applicationInfo.banner;
    }

    @Override
    protected void dumpFront(Printer out, String prefix) {
        super.dumpFront(out, prefix);
        Fields.dump(ComponentInfo.class, this, out, prefix);
    }

    @Override
    protected void dumpBack(Printer out, String prefix) {
        out.println(prefix + "ApplicationInfo: " + applicationInfo);
        if (applicationInfo != null) applicationInfo.dump(out, prefix + "  ");
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        super.writeToParcel(out, flags);
        Fields.write(ComponentInfo.class, this, out);
    }
}
