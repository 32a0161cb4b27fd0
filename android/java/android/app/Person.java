package android.app;

import android.graphics.drawable.Icon;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public final class Person implements Parcelable {

    private CharSequence name;
    private Icon icon;
    private String uri;
    private String key;
    private boolean bot;
    private boolean important;

    public static class Builder {

        private final Person built = new Person();

        public Builder() {}

        public Builder setName(CharSequence name) {
            built.name = name;
            return this;
        }

        public Builder setIcon(Icon icon) {
            built.icon = icon;
            return this;
        }

        public Builder setUri(String uri) {
            built.uri = uri;
            return this;
        }

        public Builder setKey(String key) {
            built.key = key;
            return this;
        }

        public Builder setBot(boolean bot) {
            built.bot = bot;
            return this;
        }

        public Builder setImportant(boolean important) {
            built.important = important;
            return this;
        }

        public Person build() {
            return Fields.copy(Person.class, built, new Person());
        }
    }

    private Person() {}

    public CharSequence getName() {
        return name;
    }

    public Icon getIcon() {
        return icon;
    }

    public String getUri() {
        return uri;
    }

    public String getKey() {
        return key;
    }

    public boolean isBot() {
        return bot;
    }

    public boolean isImportant() {
        return important;
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        Fields.copy(Person.class, this, builder.built);
        return builder;
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(Person.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(uri, key);
    }

    private Person(Parcel in) {
        Fields.read(Person.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(Person.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Person> CREATOR = new SimpleCreator<>(Person::new, Person[]::new);
}
