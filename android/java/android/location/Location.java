package android.location;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.SystemClock;
import android.util.Printer;
import java.text.DecimalFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

public class Location implements Parcelable {

    public static final int FORMAT_DEGREES = 0;
    public static final int FORMAT_MINUTES = 1;
    public static final int FORMAT_SECONDS = 2;

    private String provider;
    private long time;
    private long elapsedRealtimeNanos;
    private double latitude;
    private double longitude;
    private boolean mock;
    private Bundle extras;
    // These are null while they are unknown.
    private Double altitude;
    private Float accuracy;
    private Float speed;
    private Float bearing;
    private Float verticalAccuracy;
    private Float speedAccuracy;
    private Float bearingAccuracy;

    public Location(String provider) {
        this.provider = provider;
    }

    public Location(Location other) {
        set(other);
    }

    public void set(Location other) {
        Fields.copy(Location.class, other, this);
        setExtras(other.extras);
    }

    public void reset() {
        set(new Location((String) null));
    }

    public String getProvider() {
        return provider;
    }

    public void setProvider(String provider) {
        this.provider = provider;
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public long getElapsedRealtimeNanos() {
        return elapsedRealtimeNanos;
    }

    public void setElapsedRealtimeNanos(long elapsedRealtimeNanos) {
        this.elapsedRealtimeNanos = elapsedRealtimeNanos;
    }

    public double getLatitude() {
        return latitude;
    }

    public void setLatitude(double latitude) {
        this.latitude = latitude;
    }

    public double getLongitude() {
        return longitude;
    }

    public void setLongitude(double longitude) {
        this.longitude = longitude;
    }

    public boolean isMock() {
        return mock;
    }

    public void setMock(boolean mock) {
        this.mock = mock;
    }

    public Bundle getExtras() {
        return extras;
    }

    public void setExtras(Bundle extras) {
        this.extras = extras == null ? null : new Bundle(extras);
    }

    public boolean hasAltitude() {
        return altitude != null;
    }

    public double getAltitude() {
        return altitude == null ? 0 : altitude;
    }

    public void setAltitude(double value) {
        altitude = value;
    }

    public void removeAltitude() {
        altitude = null;
    }

    public boolean hasAccuracy() {
        return accuracy != null;
    }

    public float getAccuracy() {
        return accuracy == null ? 0 : accuracy;
    }

    public void setAccuracy(float value) {
        accuracy = value;
    }

    public void removeAccuracy() {
        accuracy = null;
    }

    public boolean hasSpeed() {
        return speed != null;
    }

    public float getSpeed() {
        return speed == null ? 0 : speed;
    }

    public void setSpeed(float value) {
        speed = value;
    }

    public void removeSpeed() {
        speed = null;
    }

    public boolean hasBearing() {
        return bearing != null;
    }

    public float getBearing() {
        return bearing == null ? 0 : bearing;
    }

    public void setBearing(float value) {
        bearing = ((value % 360) + 360) % 360;
    }

    public void removeBearing() {
        bearing = null;
    }

    public boolean hasVerticalAccuracy() {
        return verticalAccuracy != null;
    }

    public float getVerticalAccuracyMeters() {
        return verticalAccuracy == null ? 0 : verticalAccuracy;
    }

    public void setVerticalAccuracyMeters(float value) {
        verticalAccuracy = value;
    }

    public void removeVerticalAccuracy() {
        verticalAccuracy = null;
    }

    public boolean hasSpeedAccuracy() {
        return speedAccuracy != null;
    }

    public float getSpeedAccuracyMetersPerSecond() {
        return speedAccuracy == null ? 0 : speedAccuracy;
    }

    public void setSpeedAccuracyMetersPerSecond(float value) {
        speedAccuracy = value;
    }

    public void removeSpeedAccuracy() {
        speedAccuracy = null;
    }

    public boolean hasBearingAccuracy() {
        return bearingAccuracy != null;
    }

    public float getBearingAccuracyDegrees() {
        return bearingAccuracy == null ? 0 : bearingAccuracy;
    }

    public void setBearingAccuracyDegrees(float value) {
        bearingAccuracy = value;
    }

    public void removeBearingAccuracy() {
        bearingAccuracy = null;
    }

    public boolean isFromMockProvider() {
        return mock;
    }

    public boolean isComplete() {
        return provider != null && hasAccuracy() && time != 0 && elapsedRealtimeNanos != 0;
    }

    public long getElapsedRealtimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(elapsedRealtimeNanos);
    }

    public long getElapsedRealtimeAgeMillis() {
        return SystemClock.elapsedRealtime() - getElapsedRealtimeMillis();
    }

    private Geodesic wayTo(Location other) {
        return Geodesic.between(latitude, longitude, other.latitude, other.longitude);
    }

    public float distanceTo(Location other) {
        return (float) wayTo(other).metres();
    }

    public float bearingTo(Location other) {
        return (float) wayTo(other).firstBearing();
    }

    public static void distanceBetween(
        double latitude1,
        double longitude1,
        double latitude2,
        double longitude2,
        float[] results
    ) {
        if (results == null || results.length == 0) throw new IllegalArgumentException(
            "results is null or has length < 1"
        );
        Geodesic way = Geodesic.between(latitude1, longitude1, latitude2, longitude2);
        float[] all = { (float) way.metres(), (float) way.firstBearing(), (float) way.lastBearing() };
        System.arraycopy(all, 0, results, 0, Math.min(all.length, results.length));
    }

    public static String convert(double coordinate, int format) {
        if (
            !(Math.abs(coordinate) <= 180) || format < FORMAT_DEGREES || format > FORMAT_SECONDS
        ) throw new IllegalArgumentException("coordinate=" + coordinate + " format=" + format);
        StringBuilder text = new StringBuilder(coordinate < 0 ? "-" : "");
        double rest = Math.abs(coordinate);
        for (int part = FORMAT_DEGREES; part < format; part++) {
            text.append((int) rest).append(':');
            rest = (rest - (int) rest) * 60;
        }
        return text.append(new DecimalFormat("###.#####").format(rest)).toString();
    }

    public static double convert(String coordinate) {
        if (!coordinate.matches("-?(\\d+:){0,2}\\d*\\.?\\d+")) throw new IllegalArgumentException(
            "coordinate=" + coordinate
        );
        String[] parts = coordinate.replace("-", "").split(":");
        double degrees = 0;
        for (int i = 0; i < parts.length; i++) {
            double part = Double.parseDouble(parts[i]);
            degrees += part / Math.pow(60, i);
            if (degrees > 180 || (i > 0 && part >= 60)) throw new IllegalArgumentException("coordinate=" + coordinate);
        }
        return coordinate.startsWith("-") ? -degrees : degrees;
    }

    public void dump(Printer out, String prefix) {
        out.println(prefix + this);
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(Location.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(provider, elapsedRealtimeNanos, latitude, longitude);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "Location[%s %.6f,%.6f]", provider, latitude, longitude);
    }

    private Location(Parcel in) {
        Fields.read(Location.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(Location.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Location> CREATOR = new SimpleCreator<>(Location::new, Location[]::new);
}
