package android.graphics;

public final class RecordingCanvas extends Canvas {

    RecordingCanvas(int width, int height) {
        super(width, height, false);
    }

    @Override
    public boolean isHardwareAccelerated() {
        return true;
    }
}
