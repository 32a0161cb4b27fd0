package android.hardware;

import android.os.Handler;
import java.util.Arrays;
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

    // A matrix has 3 rows of 3, or 4 of 4 with the rotation at its top left. Its rows are east, north and up.

    private static float at(float[] matrix, int row, int column) {
        return matrix[row * (matrix.length == 9 ? 3 : 4) + column];
    }

    private static void fill(float[] matrix, float[]... rows) {
        int size = matrix.length == 9 ? 3 : 4;
        Arrays.fill(matrix, 0);
        for (int row = 0; row < 3; row++) System.arraycopy(rows[row], 0, matrix, row * size, 3);
        if (size == 4) matrix[15] = 1;
    }

    private static float dot(float[] a, float[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static float[] cross(float[] a, float[] b) {
        return new float[] { a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0] };
    }

    private static float[] unit(float[] v) {
        float length = (float) Math.sqrt(dot(v, v));
        return new float[] { v[0] / length, v[1] / length, v[2] / length };
    }

    /** It fails in free fall, which is below a tenth of gravity, and where the field gives no direction. */
    public static boolean getRotationMatrix(float[] rotation, float[] inclination, float[] gravity, float[] field) {
        float[] across = cross(field, gravity);
        if (Math.sqrt(dot(gravity, gravity)) < GRAVITY_EARTH / 10 || Math.sqrt(dot(across, across)) < 0.1) return false;
        float[] east = unit(across);
        float[] up = unit(gravity);
        float[] north = cross(up, east);
        if (rotation != null) fill(rotation, east, north, up);
        float cos = dot(unit(field), north);
        float sin = dot(unit(field), up);
        if (inclination != null) fill(
            inclination,
            new float[] { 1, 0, 0 },
            new float[] { 0, cos, sin },
            new float[] { 0, -sin, cos }
        );
        return true;
    }

    public static float getInclination(float[] inclination) {
        return (float) Math.atan2(at(inclination, 1, 2), at(inclination, 1, 1));
    }

    public static float[] getOrientation(float[] rotation, float[] angles) {
        angles[0] = (float) Math.atan2(at(rotation, 0, 1), at(rotation, 1, 1));
        angles[1] = (float) Math.asin(-at(rotation, 2, 1));
        angles[2] = (float) Math.atan2(-at(rotation, 2, 0), at(rotation, 2, 2));
        return angles;
    }

    public static void getQuaternionFromVector(float[] quaternion, float[] vector) {
        quaternion[0] = vector.length > 3 ? vector[3] : (float) Math.sqrt(Math.max(0, 1 - dot(vector, vector)));
        System.arraycopy(vector, 0, quaternion, 1, 3);
    }
}
