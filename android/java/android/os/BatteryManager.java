package android.os;

import android.content.Intent;

/** The device has no battery. It is plugged in, and reports itself as full, as such devices do. */
public class BatteryManager {

    public static final String ACTION_CHARGING = "android.os.action.CHARGING";
    public static final String ACTION_DISCHARGING = "android.os.action.DISCHARGING";
    public static final String EXTRA_BATTERY_LOW = "battery_low";
    public static final String EXTRA_CHARGING_STATUS = "android.os.extra.CHARGING_STATUS";
    public static final String EXTRA_CYCLE_COUNT = "android.os.extra.CYCLE_COUNT";
    public static final String EXTRA_HEALTH = "health";
    public static final String EXTRA_ICON_SMALL = "icon-small";
    public static final String EXTRA_LEVEL = "level";
    public static final String EXTRA_PLUGGED = "plugged";
    public static final String EXTRA_PRESENT = "present";
    public static final String EXTRA_SCALE = "scale";
    public static final String EXTRA_STATUS = "status";
    public static final String EXTRA_TECHNOLOGY = "technology";
    public static final String EXTRA_TEMPERATURE = "temperature";
    public static final String EXTRA_VOLTAGE = "voltage";
    public static final int BATTERY_HEALTH_UNKNOWN = 1;
    public static final int BATTERY_PLUGGED_AC = 1;
    public static final int BATTERY_PROPERTY_CHARGE_COUNTER = 1;
    public static final int BATTERY_STATUS_UNKNOWN = 1;
    public static final int BATTERY_HEALTH_GOOD = 2;
    public static final int BATTERY_PLUGGED_USB = 2;
    public static final int BATTERY_PROPERTY_CURRENT_NOW = 2;
    public static final int BATTERY_STATUS_CHARGING = 2;
    public static final int BATTERY_HEALTH_OVERHEAT = 3;
    public static final int BATTERY_PROPERTY_CURRENT_AVERAGE = 3;
    public static final int BATTERY_STATUS_DISCHARGING = 3;
    public static final int BATTERY_HEALTH_DEAD = 4;
    public static final int BATTERY_PLUGGED_WIRELESS = 4;
    public static final int BATTERY_PROPERTY_CAPACITY = 4;
    public static final int BATTERY_STATUS_NOT_CHARGING = 4;
    public static final int BATTERY_HEALTH_OVER_VOLTAGE = 5;
    public static final int BATTERY_PROPERTY_ENERGY_COUNTER = 5;
    public static final int BATTERY_STATUS_FULL = 5;
    public static final int BATTERY_HEALTH_UNSPECIFIED_FAILURE = 6;
    public static final int BATTERY_PROPERTY_STATUS = 6;
    public static final int BATTERY_HEALTH_COLD = 7;
    public static final int BATTERY_PLUGGED_DOCK = 8;

    private static final int FULL = 100;

    public BatteryManager() {}

    /** Not in the API. Returns the sticky broadcast. */
    public static Intent status() {
        Intent intent = new Intent(Intent.ACTION_BATTERY_CHANGED);
        intent.putExtra(EXTRA_PRESENT, false);
        intent.putExtra(EXTRA_PLUGGED, BATTERY_PLUGGED_AC);
        intent.putExtra(EXTRA_STATUS, BATTERY_STATUS_FULL);
        intent.putExtra(EXTRA_HEALTH, BATTERY_HEALTH_UNKNOWN);
        intent.putExtra(EXTRA_LEVEL, FULL);
        intent.putExtra(EXTRA_SCALE, FULL);
        intent.putExtra(EXTRA_BATTERY_LOW, false);
        return intent;
    }

    public boolean isCharging() {
        return true;
    }

    public long computeChargeTimeRemaining() {
        return -1;
    }

    public int getIntProperty(int id) {
        return switch (id) {
            case BATTERY_PROPERTY_CAPACITY -> FULL;
            case BATTERY_PROPERTY_STATUS -> BATTERY_STATUS_FULL;
            default -> Integer.MIN_VALUE;
        };
    }

    public long getLongProperty(int id) {
        int value = getIntProperty(id);
        return value == Integer.MIN_VALUE ? Long.MIN_VALUE : value;
    }
}
