package android.content.pm;

import android.content.res.XmlResourceParser;
import android.graphics.drawable.Drawable;
import android.internal.app.Fields;
import android.os.Bundle;
import android.os.Parcel;
import android.util.Printer;
import java.text.Collator;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.ToIntFunction;

public class PackageItemInfo {

    public String name;
    public String packageName;
    public int labelRes;
    public CharSequence nonLocalizedLabel;
    public int icon;
    public int banner;
    public int logo;
    public Bundle metaData;

    public static class DisplayNameComparator implements Comparator<PackageItemInfo> {

        private final Collator collator = Collator.getInstance();
        private final PackageManager packages;

        public DisplayNameComparator(PackageManager packages) {
            this.packages = packages;
        }

        @Override
        public final int compare(PackageItemInfo a, PackageItemInfo b) {
            return collator.compare(String.valueOf(a.loadLabel(packages)), String.valueOf(b.loadLabel(packages)));
        }
    }

    public PackageItemInfo() {}

    public PackageItemInfo(PackageItemInfo other) {
        Fields.copy(PackageItemInfo.class, other, this);
        if (metaData != null) metaData = new Bundle(metaData);
    }

    protected PackageItemInfo(Parcel in) {
        Fields.read(PackageItemInfo.class, this, in);
    }

    /** Returns what supplies the label and the pictures that this lacks, or null. */
    PackageItemInfo parent() {
        return null;
    }

    public CharSequence loadLabel(PackageManager packages) {
        if (nonLocalizedLabel != null) return nonLocalizedLabel;
        CharSequence label = labelRes == 0 ? null : packages.getText(packageName, labelRes, null);
        if (label != null) return label.toString().trim();
        PackageItemInfo parent = parent();
        if (parent != null && (parent.labelRes != 0 || parent.nonLocalizedLabel != null)) return parent.loadLabel(
            packages
        );
        return name != null ? name : packageName;
    }

    public Drawable loadIcon(PackageManager packages) {
        return loadUnbadgedIcon(packages);
    }

    public Drawable loadUnbadgedIcon(PackageManager packages) {
        Drawable own = load(packages, item -> item.icon);
        return own != null ? own : packages.getDefaultActivityIcon();
    }

    public Drawable loadBanner(PackageManager packages) {
        return load(packages, item -> item.banner);
    }

    public Drawable loadLogo(PackageManager packages) {
        return load(packages, item -> item.logo);
    }

    private Drawable load(PackageManager packages, ToIntFunction<PackageItemInfo> picture) {
        int id = picture.applyAsInt(this);
        Drawable own = id == 0 ? null : packages.getDrawable(packageName, id, null);
        return own != null || parent() == null ? own : parent().load(packages, picture);
    }

    public XmlResourceParser loadXmlMetaData(PackageManager packages, String key) {
        int id = metaData == null ? 0 : metaData.getInt(key);
        return id == 0 ? null : packages.getXml(packageName, id, null);
    }

    protected void dumpFront(Printer out, String prefix) {
        Objects.requireNonNull(out);
        Fields.dump(PackageItemInfo.class, this, out, prefix);
    }

    protected void dumpBack(Printer out, String prefix) {}

    public void writeToParcel(Parcel out, int flags) {
        Fields.write(PackageItemInfo.class, this, out);
    }

    String describe(String kind, String what) {
        return kind + "{" + Integer.toHexString(System.identityHashCode(this)) + " " + what + "}";
    }
}
