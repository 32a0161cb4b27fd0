package android.location;

import android.internal.SimpleCreator;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;

public class Address implements Parcelable {

    public static final Creator<Address> CREATOR = new SimpleCreator<>(Address::new, Address[]::new);

    private final Locale locale;
    private final TreeMap<Integer, String> lines = new TreeMap<>();
    private String featureName;
    private String adminArea;
    private String subAdminArea;
    private String locality;
    private String subLocality;
    private String thoroughfare;
    private String subThoroughfare;
    private String premises;
    private String postalCode;
    private String countryCode;
    private String countryName;
    private String phone;
    private String url;
    private Double latitude;
    private Double longitude;
    private Bundle extras;

    public Address(Locale locale) {
        this.locale = locale;
    }

    private Address(Parcel in) {
        locale = Locale.of(in.readString(), in.readString());
        for (int left = in.readInt(); left > 0 && in.dataAvail() > 0; left--) lines.put(in.readInt(), in.readString());
        featureName = in.readString();
        adminArea = in.readString();
        subAdminArea = in.readString();
        locality = in.readString();
        subLocality = in.readString();
        thoroughfare = in.readString();
        subThoroughfare = in.readString();
        premises = in.readString();
        postalCode = in.readString();
        countryCode = in.readString();
        countryName = in.readString();
        latitude = in.readBoolean() ? in.readDouble() : null;
        longitude = in.readBoolean() ? in.readDouble() : null;
        phone = in.readString();
        url = in.readString();
        extras = in.readBundle();
    }

    public Locale getLocale() {
        return locale;
    }

    public int getMaxAddressLineIndex() {
        return lines.isEmpty() ? -1 : lines.lastKey();
    }

    public String getAddressLine(int index) {
        return lines.get(checked(index));
    }

    public void setAddressLine(int index, String line) {
        lines.put(checked(index), line);
    }

    private static int checked(int index) {
        if (index < 0) throw new IllegalArgumentException("A line cannot have the index " + index);
        return index;
    }

    public String getFeatureName() {
        return featureName;
    }

    public void setFeatureName(String value) {
        featureName = value;
    }

    public String getAdminArea() {
        return adminArea;
    }

    public void setAdminArea(String value) {
        adminArea = value;
    }

    public String getSubAdminArea() {
        return subAdminArea;
    }

    public void setSubAdminArea(String value) {
        subAdminArea = value;
    }

    public String getLocality() {
        return locality;
    }

    public void setLocality(String value) {
        locality = value;
    }

    public String getSubLocality() {
        return subLocality;
    }

    public void setSubLocality(String value) {
        subLocality = value;
    }

    public String getThoroughfare() {
        return thoroughfare;
    }

    public void setThoroughfare(String value) {
        thoroughfare = value;
    }

    public String getSubThoroughfare() {
        return subThoroughfare;
    }

    public void setSubThoroughfare(String value) {
        subThoroughfare = value;
    }

    public String getPremises() {
        return premises;
    }

    public void setPremises(String value) {
        premises = value;
    }

    public String getPostalCode() {
        return postalCode;
    }

    public void setPostalCode(String value) {
        postalCode = value;
    }

    public String getCountryCode() {
        return countryCode;
    }

    public void setCountryCode(String value) {
        countryCode = value;
    }

    public String getCountryName() {
        return countryName;
    }

    public void setCountryName(String value) {
        countryName = value;
    }

    public String getPhone() {
        return phone;
    }

    public void setPhone(String value) {
        phone = value;
    }

    public String getUrl() {
        return url;
    }

    public void setUrl(String value) {
        url = value;
    }

    public boolean hasLatitude() {
        return latitude != null;
    }

    public double getLatitude() {
        if (latitude == null) throw new IllegalStateException("The address has no latitude");
        return latitude;
    }

    public void setLatitude(double value) {
        latitude = value;
    }

    public void clearLatitude() {
        latitude = null;
    }

    public boolean hasLongitude() {
        return longitude != null;
    }

    public double getLongitude() {
        if (longitude == null) throw new IllegalStateException("The address has no longitude");
        return longitude;
    }

    public void setLongitude(double value) {
        longitude = value;
    }

    public void clearLongitude() {
        longitude = null;
    }

    public Bundle getExtras() {
        return extras;
    }

    public void setExtras(Bundle value) {
        extras = value == null ? null : new Bundle(value);
    }

    @Override
    public int describeContents() {
        return extras == null ? 0 : extras.describeContents();
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(locale.getLanguage());
        out.writeString(locale.getCountry());
        out.writeInt(lines.size());
        lines.forEach((index, line) -> {
            out.writeInt(index);
            out.writeString(line);
        });
        out.writeString(featureName);
        out.writeString(adminArea);
        out.writeString(subAdminArea);
        out.writeString(locality);
        out.writeString(subLocality);
        out.writeString(thoroughfare);
        out.writeString(subThoroughfare);
        out.writeString(premises);
        out.writeString(postalCode);
        out.writeString(countryCode);
        out.writeString(countryName);
        writeCoordinate(out, latitude);
        writeCoordinate(out, longitude);
        out.writeString(phone);
        out.writeString(url);
        out.writeBundle(extras);
    }

    private static void writeCoordinate(Parcel out, Double degrees) {
        out.writeBoolean(degrees != null);
        if (degrees != null) out.writeDouble(degrees);
    }

    @Override
    public String toString() {
        StringJoiner numbered = new StringJoiner(",", "[", "]");
        for (int i = 0; i <= getMaxAddressLineIndex(); i++) {
            String line = lines.get(i);
            numbered.add(i + ":" + (line == null ? null : '"' + line + '"'));
        }
        return new StringJoiner(",", "Address[", "]")
            .add("addressLines=" + numbered)
            .add("feature=" + featureName)
            .add("admin=" + adminArea)
            .add("sub-admin=" + subAdminArea)
            .add("locality=" + locality)
            .add("thoroughfare=" + thoroughfare)
            .add("postalCode=" + postalCode)
            .add("countryCode=" + countryCode)
            .add("countryName=" + countryName)
            .add("hasLatitude=" + hasLatitude())
            .add("latitude=" + Objects.toString(latitude, "0.0"))
            .add("hasLongitude=" + hasLongitude())
            .add("longitude=" + Objects.toString(longitude, "0.0"))
            .add("phone=" + phone)
            .add("url=" + url)
            .add("extras=" + extras)
            .toString();
    }
}
