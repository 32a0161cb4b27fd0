package android.accounts;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;
import java.util.Objects;

public class Account implements Parcelable {

    public final String name;
    public final String type;

    public Account(String name, String type) {
        if (TextUtils.isEmpty(name) || TextUtils.isEmpty(type)) throw new IllegalArgumentException(
            "the name and the type must not be empty"
        );
        this.name = name;
        this.type = type;
    }

    public Account(Parcel in) {
        this(in.readString(), in.readString());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Account account && name.equals(account.name) && type.equals(account.type);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type);
    }

    @Override
    public String toString() {
        return "Account {name=" + name + ", type=" + type + "}";
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(name);
        out.writeString(type);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Account> CREATOR = new SimpleCreator<>(Account::new, Account[]::new);
}
