package android.location;

import android.content.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The device has no service that knows addresses. */
public final class Geocoder {

    public Geocoder(Context context) {}

    public Geocoder(Context context, Locale locale) {
        Objects.requireNonNull(locale);
    }

    public static boolean isPresent() {
        return false;
    }

    public List<Address> getFromLocation(double latitude, double longitude, int most) throws IOException {
        throw new IOException("Service not Available");
    }

    public List<Address> getFromLocationName(String name, int most) throws IOException {
        throw new IOException("Service not Available");
    }
}
