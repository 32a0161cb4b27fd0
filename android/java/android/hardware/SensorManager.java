package android.hardware;

import android.os.Handler;
import java.util.List;

/** The device has no sensors. */
public abstract class SensorManager {

    public static final float GRAVITY_DEATH_STAR_I = 3.5303614E-7f;
    public static final float GRAVITY_EARTH = 9.80665f;
    public static final float GRAVITY_JUPITER = 23.12f;
    public static final float GRAVITY_MARS = 3.71f;
    public static final float GRAVITY_MERCURY = 3.7f;
    public static final float GRAVITY_MOON = 1.6f;
    public static final float GRAVITY_NEPTUNE = 11.0f;
    public static final float GRAVITY_PLUTO = 0.6f;
    public static final float GRAVITY_SATURN = 8.96f;
    public static final float GRAVITY_SUN = 275.0f;
    public static final float GRAVITY_THE_ISLAND = 4.815162f;
    public static final float GRAVITY_URANUS = 8.69f;
    public static final float GRAVITY_VENUS = 8.87f;
    public static final float LIGHT_CLOUDY = 100.0f;
    public static final float LIGHT_FULLMOON = 0.25f;
    public static final float LIGHT_NO_MOON = 0.001f;
    public static final float LIGHT_OVERCAST = 10000.0f;
    public static final float LIGHT_SHADE = 20000.0f;
    public static final float LIGHT_SUNLIGHT = 110000.0f;
    public static final float LIGHT_SUNLIGHT_MAX = 120000.0f;
    public static final float LIGHT_SUNRISE = 400.0f;
    public static final float MAGNETIC_FIELD_EARTH_MAX = 60.0f;
    public static final float MAGNETIC_FIELD_EARTH_MIN = 30.0f;
    public static final float PRESSURE_STANDARD_ATMOSPHERE = 1013.25f;
    public static final float STANDARD_GRAVITY = 9.80665f;
    public static final int SENSOR_STATUS_NO_CONTACT = -1;
    public static final int DATA_X = 0;
    public static final int SENSOR_DELAY_FASTEST = 0;
    public static final int SENSOR_STATUS_UNRELIABLE = 0;
    public static final int AXIS_X = 1;
    public static final int DATA_Y = 1;
    public static final int SENSOR_DELAY_GAME = 1;
    public static final int SENSOR_MIN = 1;
    public static final int SENSOR_ORIENTATION = 1;
    public static final int SENSOR_STATUS_ACCURACY_LOW = 1;
    public static final int AXIS_Y = 2;
    public static final int DATA_Z = 2;
    public static final int SENSOR_ACCELEROMETER = 2;
    public static final int SENSOR_DELAY_UI = 2;
    public static final int SENSOR_STATUS_ACCURACY_MEDIUM = 2;
    public static final int AXIS_Z = 3;
    public static final int RAW_DATA_INDEX = 3;
    public static final int RAW_DATA_X = 3;
    public static final int SENSOR_DELAY_NORMAL = 3;
    public static final int SENSOR_STATUS_ACCURACY_HIGH = 3;
    public static final int RAW_DATA_Y = 4;
    public static final int SENSOR_TEMPERATURE = 4;
    public static final int RAW_DATA_Z = 5;
    public static final int SENSOR_MAGNETIC_FIELD = 8;
    public static final int SENSOR_LIGHT = 16;
    public static final int SENSOR_PROXIMITY = 32;
    public static final int SENSOR_MAX = 64;
    public static final int SENSOR_TRICORDER = 64;
    public static final int SENSOR_ALL = 127;
    public static final int SENSOR_ORIENTATION_RAW = 128;
    public static final int AXIS_MINUS_X = 129;
    public static final int AXIS_MINUS_Y = 130;
    public static final int AXIS_MINUS_Z = 131;

    SensorManager() {}

    public List<Sensor> getSensorList(int type) {
        return List.of();
    }

    public List<Sensor> getDynamicSensorList(int type) {
        return List.of();
    }

    public Sensor getDefaultSensor(int type) {
        return null;
    }

    public Sensor getDefaultSensor(int type, boolean wakesUp) {
        return null;
    }

    public int getSensors() {
        return 0;
    }

    public boolean registerListener(SensorEventListener listener, Sensor sensor, int period) {
        return false;
    }

    public boolean registerListener(SensorEventListener listener, Sensor sensor, int period, int latency) {
        return false;
    }

    public boolean registerListener(SensorEventListener listener, Sensor sensor, int period, Handler handler) {
        return false;
    }

    public boolean registerListener(
        SensorEventListener listener,
        Sensor sensor,
        int period,
        int latency,
        Handler handler
    ) {
        return false;
    }

    public boolean registerListener(SensorListener listener, int sensors) {
        return false;
    }

    public boolean registerListener(SensorListener listener, int sensors, int rate) {
        return false;
    }

    public boolean flush(SensorEventListener listener) {
        return false;
    }

    public boolean isDynamicSensorDiscoverySupported() {
        return false;
    }

    public void unregisterListener(SensorEventListener listener) {}

    public void unregisterListener(SensorEventListener listener, Sensor sensor) {}

    public void unregisterListener(SensorListener listener) {}

    public void unregisterListener(SensorListener listener, int sensors) {}

    /** This is the barometric formula of the standard atmosphere. */
    public static float getAltitude(float atSeaLevel, float pressure) {
        return 44330 * (1 - (float) Math.pow(pressure / atSeaLevel, 1 / 5.255));
    }
}
