package android.graphics;

import android.internal.screen.Handle;

public class Picture {

    Handle list;
    private Canvas recorder;
    private int width;
    private int height;

    public Picture() {}

    public Picture(Picture from) {
        if (from == null) return;
        from.endRecording();
        list = from.list;
        width = from.width;
        height = from.height;
    }

    public Canvas beginRecording(int width, int height) {
        if (recorder != null) throw new IllegalStateException("the picture is being recorded already");
        this.width = width;
        this.height = height;
        recorder = new Canvas(width, height, true);
        return recorder;
    }

    public void endRecording() {
        if (recorder != null) list = recorder.endRecording();
        recorder = null;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public boolean requiresHardwareAcceleration() {
        return false;
    }

    public void draw(Canvas canvas) {
        canvas.drawPicture(this);
    }
}
