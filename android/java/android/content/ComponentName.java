package android.content;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;
import java.util.Objects;

public final class ComponentName implements Parcelable, Cloneable, Comparable<ComponentName> {

    public static final Creator<ComponentName> CREATOR = new SimpleCreator<>(ComponentName::new, ComponentName[]::new);

    private final String packageName;
    private final String className;

    public ComponentName(String packageName, String className) {
        this.packageName = Objects.requireNonNull(packageName, "package name is null");
        this.className = Objects.requireNonNull(className, "class name is null");
    }

    public ComponentName(Context context, String className) {
        this(context.getPackageName(), className);
    }

    public ComponentName(Context context, Class<?> type) {
        this(context, type.getName());
    }

    public ComponentName(Parcel in) {
        this(in.readString(), in.readString());
    }

    public static ComponentName createRelative(String packageName, String name) {
        if (TextUtils.isEmpty(name)) throw new IllegalArgumentException("class name cannot be empty");
        return new ComponentName(packageName, name.startsWith(".") ? packageName + name : name);
    }

    public static ComponentName createRelative(Context context, String name) {
        return createRelative(context.getPackageName(), name);
    }

    public static ComponentName unflattenFromString(String text) {
        String[] parts = text.split("/", 2);
        return parts.length < 2 || parts[1].isEmpty() ? null : createRelative(parts[0], parts[1]);
    }

    public String getPackageName() {
        return packageName;
    }

    public String getClassName() {
        return className;
    }

    public String getShortClassName() {
        return className.startsWith(packageName + ".") ? className.substring(packageName.length()) : className;
    }

    public String flattenToString() {
        return packageName + "/" + className;
    }

    public String flattenToShortString() {
        return packageName + "/" + getShortClassName();
    }

    public String toShortString() {
        return "{" + flattenToString() + "}";
    }

    @Override
    public String toString() {
        return "ComponentInfo" + toShortString();
    }

    @Override
    public ComponentName clone() {
        return new ComponentName(packageName, className);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ComponentName name && compareTo(name) == 0;
    }

    @Override
    public int hashCode() {
        return packageName.hashCode() + className.hashCode();
    }

    @Override
    public int compareTo(ComponentName other) {
        int order = packageName.compareTo(other.packageName);
        return order != 0 ? order : className.compareTo(other.className);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(packageName);
        out.writeString(className);
    }

    public static void writeToParcel(ComponentName name, Parcel out) {
        if (name == null) {
            out.writeString(null);
        } else {
            name.writeToParcel(out, 0);
        }
    }

    public static ComponentName readFromParcel(Parcel in) {
        String packageName = in.readString();
        return packageName == null ? null : new ComponentName(packageName, in.readString());
    }
}
