package android.content.pm;

import android.app.Person;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.LocusId;
import android.graphics.drawable.Icon;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PersistableBundle;
import android.os.Process;
import android.os.UserHandle;
import java.util.HashSet;
import java.util.Set;

public final class ShortcutInfo implements Parcelable {

    private String id;
    private String packageName;
    private ComponentName activity;
    private CharSequence shortLabel;
    private CharSequence longLabel;
    private CharSequence disabledMessage;
    private Set<String> categories;
    private Intent[] intents;
    private PersistableBundle extras;
    private LocusId locusId;
    private int rank;
    private int excludedFromSurfaces;
    private long lastChangedTimestamp;
    private boolean dynamic;

    public static class Builder {

        private final ShortcutInfo built = new ShortcutInfo();

        public Builder(Context context, String id) {
            built.packageName = context.getPackageName();
            built.id = id;
        }

        public Builder setActivity(ComponentName activity) {
            built.activity = activity;
            return this;
        }

        public Builder setShortLabel(CharSequence shortLabel) {
            built.shortLabel = shortLabel;
            return this;
        }

        public Builder setLongLabel(CharSequence longLabel) {
            built.longLabel = longLabel;
            return this;
        }

        public Builder setDisabledMessage(CharSequence disabledMessage) {
            built.disabledMessage = disabledMessage;
            return this;
        }

        public Builder setIntents(Intent[] intents) {
            built.intents = intents;
            return this;
        }

        public Builder setExtras(PersistableBundle extras) {
            built.extras = extras;
            return this;
        }

        public Builder setLocusId(LocusId locusId) {
            built.locusId = locusId;
            return this;
        }

        public Builder setRank(int rank) {
            built.rank = rank;
            return this;
        }

        public Builder setExcludedFromSurfaces(int excludedFromSurfaces) {
            built.excludedFromSurfaces = excludedFromSurfaces;
            return this;
        }

        public Builder setCategories(Set<String> categories) {
            built.categories = categories == null ? null : new HashSet<>(categories);
            return this;
        }

        public Builder setIntent(Intent intent) {
            return setIntents(new Intent[] { intent });
        }

        /** These are for a launcher alone, and the app cannot read them back. */
        public Builder setIcon(Icon icon) {
            return this;
        }

        public Builder setPerson(Person person) {
            return this;
        }

        public Builder setPersons(Person[] persons) {
            return this;
        }

        public Builder setLongLived(boolean isLongLived) {
            return this;
        }

        public Builder setStartingTheme(int theme) {
            return this;
        }

        public ShortcutInfo build() {
            return Fields.copy(ShortcutInfo.class, built, new ShortcutInfo());
        }
    }

    private ShortcutInfo() {}

    /** Returns a copy as it is once it has been added. */
    ShortcutInfo published() {
        ShortcutInfo copy = Fields.copy(ShortcutInfo.class, this, new ShortcutInfo());
        copy.dynamic = true;
        copy.lastChangedTimestamp = System.currentTimeMillis();
        return copy;
    }

    /** Takes the parts that another has. */
    void update(ShortcutInfo from) {
        if (from.shortLabel != null) shortLabel = from.shortLabel;
        if (from.longLabel != null) longLabel = from.longLabel;
        if (from.disabledMessage != null) disabledMessage = from.disabledMessage;
        if (from.categories != null) categories = from.categories;
        if (from.intents != null) intents = from.intents;
        if (from.extras != null) extras = from.extras;
    }

    public String getId() {
        return id;
    }

    public String getPackage() {
        return packageName;
    }

    public ComponentName getActivity() {
        return activity;
    }

    public CharSequence getShortLabel() {
        return shortLabel;
    }

    public CharSequence getLongLabel() {
        return longLabel;
    }

    public CharSequence getDisabledMessage() {
        return disabledMessage;
    }

    public Set<String> getCategories() {
        return categories;
    }

    public Intent[] getIntents() {
        return intents;
    }

    public PersistableBundle getExtras() {
        return extras;
    }

    public LocusId getLocusId() {
        return locusId;
    }

    public int getRank() {
        return rank;
    }

    public int getExcludedFromSurfaces() {
        return excludedFromSurfaces;
    }

    public long getLastChangedTimestamp() {
        return lastChangedTimestamp;
    }

    public boolean isDynamic() {
        return dynamic;
    }

    public Intent getIntent() {
        return intents == null ? null : intents[intents.length - 1];
    }

    public UserHandle getUserHandle() {
        return Process.myUserHandle();
    }

    public boolean isExcludedFromSurfaces(int surface) {
        return (excludedFromSurfaces & surface) != 0;
    }

    public boolean isEnabled() {
        return true;
    }

    public boolean isPinned() {
        return false;
    }

    public boolean isCached() {
        return false;
    }

    public boolean isImmutable() {
        return false;
    }

    public boolean isDeclaredInManifest() {
        return false;
    }

    public boolean hasKeyFieldsOnly() {
        return false;
    }

    public int getDisabledReason() {
        return 0;
    }

    private ShortcutInfo(Parcel in) {
        Fields.read(ShortcutInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(ShortcutInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ShortcutInfo> CREATOR = new SimpleCreator<>(
        ShortcutInfo::new,
        ShortcutInfo[]::new
    );
}
