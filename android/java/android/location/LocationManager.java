package android.location;

import android.app.PendingIntent;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.Handler;
import android.os.Looper;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The device has no provider of locations. */
public class LocationManager {

    private LocationManager() {}

    private static void requirePermission() {
        Permissions.require("ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION");
    }

    public boolean isLocationEnabled() {
        return false;
    }

    public boolean isProviderEnabled(String provider) {
        return false;
    }

    public boolean hasProvider(String provider) {
        return false;
    }

    public boolean sendExtraCommand(String provider, String command, Bundle extras) {
        return false;
    }

    public List<String> getAllProviders() {
        return new ArrayList<>();
    }

    public List<String> getProviders(boolean onlyEnabled) {
        return new ArrayList<>();
    }

    public List<String> getProviders(Criteria criteria, boolean onlyEnabled) {
        return new ArrayList<>();
    }

    public String getBestProvider(Criteria criteria, boolean onlyEnabled) {
        return null;
    }

    public String getGnssHardwareModelName() {
        return null;
    }

    public LocationProvider getProvider(String provider) {
        return null;
    }

    public int getGnssYearOfHardware() {
        return 0;
    }

    public Location getLastKnownLocation(String provider) {
        requirePermission();
        return null;
    }

    public void getCurrentLocation(
        String provider,
        CancellationSignal signal,
        Executor executor,
        Consumer<Location> consumer
    ) {
        requirePermission();
        executor.execute(() -> consumer.accept(null));
    }

    public void requestLocationUpdates(String provider, long millis, float metres, LocationListener listener) {
        requestLocationUpdates(provider, millis, metres, listener, null);
    }

    public void requestLocationUpdates(
        String provider,
        long millis,
        float metres,
        LocationListener listener,
        Looper looper
    ) {
        requestLocationUpdates(
            provider,
            millis,
            metres,
            (looper == null ? MainLoop.HANDLER : new Handler(looper))::post,
            listener
        );
    }

    public void requestLocationUpdates(
        String provider,
        long millis,
        float metres,
        Executor executor,
        LocationListener listener
    ) {
        requirePermission();
        executor.execute(() -> listener.onProviderDisabled(provider));
    }

    public void requestLocationUpdates(String provider, long millis, float metres, PendingIntent operation) {
        requirePermission();
    }

    public void requestSingleUpdate(String provider, LocationListener listener, Looper looper) {
        requestLocationUpdates(provider, 0, 0, listener, looper);
    }

    public void removeUpdates(LocationListener listener) {}

    public void removeUpdates(PendingIntent operation) {}
}
