package android.location;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

/** What an app wants of a provider of locations. */
public class Criteria implements Parcelable {

    public static final int NO_REQUIREMENT = 0;
    public static final int ACCURACY_FINE = 1;
    public static final int ACCURACY_COARSE = 2;
    public static final int ACCURACY_LOW = 1;
    public static final int ACCURACY_HIGH = 3;
    public static final int POWER_HIGH = 3;
    public static final Creator<Criteria> CREATOR = new SimpleCreator<>(Criteria::new, Criteria[]::new);

    private int horizontalAccuracy;
    private int verticalAccuracy;
    private int speedAccuracy;
    private int bearingAccuracy;
    private int powerRequirement;
    private boolean altitudeRequired;
    private boolean bearingRequired;
    private boolean speedRequired;
    private boolean costAllowed;

    public Criteria() {}

    public Criteria(Criteria other) {
        horizontalAccuracy = other.horizontalAccuracy;
        verticalAccuracy = other.verticalAccuracy;
        speedAccuracy = other.speedAccuracy;
        bearingAccuracy = other.bearingAccuracy;
        powerRequirement = other.powerRequirement;
        altitudeRequired = other.altitudeRequired;
        bearingRequired = other.bearingRequired;
        speedRequired = other.speedRequired;
        costAllowed = other.costAllowed;
    }

    private Criteria(Parcel in) {
        horizontalAccuracy = in.readInt();
        verticalAccuracy = in.readInt();
        speedAccuracy = in.readInt();
        bearingAccuracy = in.readInt();
        powerRequirement = in.readInt();
        altitudeRequired = in.readBoolean();
        bearingRequired = in.readBoolean();
        speedRequired = in.readBoolean();
        costAllowed = in.readBoolean();
    }

    private static int checked(int level, int highest) {
        if (level < NO_REQUIREMENT || level > highest) throw new IllegalArgumentException("There is no level " + level);
        return level;
    }

    /** This is the horizontal accuracy, on a scale of two steps. */
    public int getAccuracy() {
        return horizontalAccuracy == ACCURACY_HIGH ? ACCURACY_FINE : ACCURACY_COARSE;
    }

    public void setAccuracy(int value) {
        horizontalAccuracy = checked(value, ACCURACY_COARSE) == ACCURACY_FINE ? ACCURACY_HIGH : ACCURACY_LOW;
    }

    public int getHorizontalAccuracy() {
        return horizontalAccuracy;
    }

    public void setHorizontalAccuracy(int value) {
        horizontalAccuracy = checked(value, ACCURACY_HIGH);
    }

    public int getVerticalAccuracy() {
        return verticalAccuracy;
    }

    public void setVerticalAccuracy(int value) {
        verticalAccuracy = checked(value, ACCURACY_HIGH);
    }

    public int getSpeedAccuracy() {
        return speedAccuracy;
    }

    public void setSpeedAccuracy(int value) {
        speedAccuracy = checked(value, ACCURACY_HIGH);
    }

    public int getBearingAccuracy() {
        return bearingAccuracy;
    }

    public void setBearingAccuracy(int value) {
        bearingAccuracy = checked(value, ACCURACY_HIGH);
    }

    public int getPowerRequirement() {
        return powerRequirement;
    }

    public void setPowerRequirement(int value) {
        powerRequirement = checked(value, POWER_HIGH);
    }

    public boolean isAltitudeRequired() {
        return altitudeRequired;
    }

    public void setAltitudeRequired(boolean value) {
        altitudeRequired = value;
    }

    public boolean isBearingRequired() {
        return bearingRequired;
    }

    public void setBearingRequired(boolean value) {
        bearingRequired = value;
    }

    public boolean isSpeedRequired() {
        return speedRequired;
    }

    public void setSpeedRequired(boolean value) {
        speedRequired = value;
    }

    public boolean isCostAllowed() {
        return costAllowed;
    }

    public void setCostAllowed(boolean value) {
        costAllowed = value;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(horizontalAccuracy);
        out.writeInt(verticalAccuracy);
        out.writeInt(speedAccuracy);
        out.writeInt(bearingAccuracy);
        out.writeInt(powerRequirement);
        out.writeBoolean(altitudeRequired);
        out.writeBoolean(bearingRequired);
        out.writeBoolean(speedRequired);
        out.writeBoolean(costAllowed);
    }
}
