package android.hardware;

final class SystemSensorManager extends SensorManager {}
