package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import android.internal.screen.Handle;
import android.internal.screen.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** A recording with properties. To move or fade it costs one short command, and nothing is recorded again. */
public final class RenderNode {

    /** How dark a black shadow is beneath an opaque outline. */
    private static final float AMBIENT_STRENGTH = 0.06f;
    private static final float SPOT_STRENGTH = 0.22f;
    /** The camera's distance is in inches of this many pixels. */
    private static final float INCH = 72;
    private static final int MOST_UNSENT = 4096;
    /** The nodes whose changes the player has yet to hear of. Player.class guards it. */
    private static final List<RenderNode> UNSENT = new ArrayList<>();
    private static final AtomicLong IDS = new AtomicLong();

    final Handle handle = new Handle(0);
    private final long id = IDS.incrementAndGet();
    private boolean isUnsent;
    private RecordingCanvas recorder;
    private Handle list;
    private final Rect position = new Rect();
    private final Outline outline = new Outline();
    private Rect clip;
    private boolean clipsToBounds = true;
    private boolean clipsToOutline;
    private boolean hasLayer;
    private Paint layerPaint;
    private PointF pivot;
    private float alpha = 1;
    private float elevation;
    private float translationX;
    private float translationY;
    private float translationZ;
    private float rotationX;
    private float rotationY;
    private float rotationZ;
    private float scaleX = 1;
    private float scaleY = 1;
    private float cameraDistance = 8;
    private int ambientColor = 0xff000000;
    private int spotColor = 0xff000000;
    private boolean overlaps = true;
    private boolean allowsForceDark = true;

    public RenderNode(String name) {
        changed();
    }

    private boolean changed() {
        synchronized (Player.class) {
            if (UNSENT.size() == MOST_UNSENT) sendChanges();
            if (!isUnsent) UNSENT.add(this);
            isUnsent = true;
        }
        return true;
    }

    static void sendChanges() {
        synchronized (Player.class) {
            Buffer out = new Buffer();
            for (RenderNode node : UNSENT) node.write(out);
            UNSENT.clear();
            Player.send(out);
        }
    }

    private void write(Buffer out) {
        isUnsent = false;
        out.begin(Commands.OP_NODE).put(handle);
        if (list == null) out.put(0);
        else out.put(list);
        Matrix place = new Matrix();
        getMatrix(place);
        place.postTranslate(position.left, position.top);
        Canvas.putMatrix(out, place)
            .putFloat(alpha)
            .putFloat(elevation + translationZ);
        out.put(shade(ambientColor, AMBIENT_STRENGTH)).put(shade(spotColor, SPOT_STRENGTH));
        outline.path.write(out).put(clipsToOutline && !outline.isEmpty());
        Rect shown = clip == null ? new Rect(0, 0, getWidth(), getHeight()) : new Rect(clip);
        if (clipsToBounds && !shown.intersect(0, 0, getWidth(), getHeight())) shown.setEmpty();
        out.put(clipsToBounds || clip != null)
            .putPoint(shown.left, shown.top)
            .putPoint(shown.right, shown.bottom);
        out.put(hasLayer ? Commands.LAYER_ALWAYS : Commands.LAYER_IF_TRANSLUCENT);
        if (hasLayer) layerPaint.write(out, null, null);
        out.end();
    }

    private int shade(int color, float strength) {
        return (Math.round((color >>> 24) * strength * outline.getAlpha()) << 24) | (color & 0xffffff);
    }

    public RecordingCanvas beginRecording(int width, int height) {
        if (recorder != null) throw new IllegalStateException("the node is being recorded already");
        recorder = new RecordingCanvas(width, height);
        return recorder;
    }

    public RecordingCanvas beginRecording() {
        return beginRecording(getWidth(), getHeight());
    }

    public void endRecording() {
        if (recorder == null) throw new IllegalStateException("the node is not being recorded");
        list = recorder.endRecording();
        recorder = null;
        changed();
    }

    public boolean hasDisplayList() {
        return list != null;
    }

    public void discardDisplayList() {
        list = null;
        changed();
    }

    public long getUniqueId() {
        return id;
    }

    public boolean setPosition(int left, int top, int right, int bottom) {
        return setPosition(new Rect(left, top, right, bottom));
    }

    public boolean setPosition(Rect bounds) {
        if (position.equals(bounds)) return false;
        position.set(bounds);
        return changed();
    }

    public boolean offsetLeftAndRight(int offset) {
        position.offset(offset, 0);
        return offset != 0 && changed();
    }

    public boolean offsetTopAndBottom(int offset) {
        position.offset(0, offset);
        return offset != 0 && changed();
    }

    public int getLeft() {
        return position.left;
    }

    public int getTop() {
        return position.top;
    }

    public int getRight() {
        return position.right;
    }

    public int getBottom() {
        return position.bottom;
    }

    public int getWidth() {
        return position.width();
    }

    public int getHeight() {
        return position.height();
    }

    public boolean setOutline(Outline value) {
        outline.set(value == null ? new Outline() : value);
        return changed();
    }

    public boolean hasShadow() {
        return elevation + translationZ > 0 && !outline.isEmpty() && outline.getAlpha() > 0;
    }

    public boolean setClipRect(Rect value) {
        if (Objects.equals(clip, value)) return false;
        clip = value == null ? null : new Rect(value);
        return changed();
    }

    public boolean getUseCompositingLayer() {
        return hasLayer;
    }

    public boolean setUseCompositingLayer(boolean forces, Paint paint) {
        boolean wanted = forces || paint != null;
        if (!wanted && !hasLayer) return false;
        layerPaint = paint == null ? new Paint() : new Paint(paint);
        hasLayer = wanted;
        return changed();
    }

    public float getPivotX() {
        return pivot == null ? getWidth() / 2f : pivot.x;
    }

    public float getPivotY() {
        return pivot == null ? getHeight() / 2f : pivot.y;
    }

    public boolean setPivotX(float x) {
        return setPivot(new PointF(x, getPivotY()));
    }

    public boolean setPivotY(float y) {
        return setPivot(new PointF(getPivotX(), y));
    }

    public boolean resetPivot() {
        return setPivot(null);
    }

    public boolean isPivotExplicitlySet() {
        return pivot != null;
    }

    private boolean setPivot(PointF value) {
        if (Objects.equals(pivot, value)) return false;
        pivot = value;
        return changed();
    }

    public boolean getClipToBounds() {
        return clipsToBounds;
    }

    public boolean setClipToBounds(boolean value) {
        if (clipsToBounds == value) return false;
        clipsToBounds = value;
        return changed();
    }

    public boolean getClipToOutline() {
        return clipsToOutline;
    }

    public boolean setClipToOutline(boolean value) {
        if (clipsToOutline == value) return false;
        clipsToOutline = value;
        return changed();
    }

    public float getAlpha() {
        return alpha;
    }

    public boolean setAlpha(float value) {
        if (alpha == value) return false;
        alpha = value;
        return changed();
    }

    public float getElevation() {
        return elevation;
    }

    public boolean setElevation(float value) {
        if (elevation == value) return false;
        elevation = value;
        return changed();
    }

    public float getTranslationX() {
        return translationX;
    }

    public boolean setTranslationX(float value) {
        if (translationX == value) return false;
        translationX = value;
        return changed();
    }

    public float getTranslationY() {
        return translationY;
    }

    public boolean setTranslationY(float value) {
        if (translationY == value) return false;
        translationY = value;
        return changed();
    }

    public float getTranslationZ() {
        return translationZ;
    }

    public boolean setTranslationZ(float value) {
        if (translationZ == value) return false;
        translationZ = value;
        return changed();
    }

    public float getRotationX() {
        return rotationX;
    }

    public boolean setRotationX(float value) {
        if (rotationX == value) return false;
        rotationX = value;
        return changed();
    }

    public float getRotationY() {
        return rotationY;
    }

    public boolean setRotationY(float value) {
        if (rotationY == value) return false;
        rotationY = value;
        return changed();
    }

    public float getRotationZ() {
        return rotationZ;
    }

    public boolean setRotationZ(float value) {
        if (rotationZ == value) return false;
        rotationZ = value;
        return changed();
    }

    public float getScaleX() {
        return scaleX;
    }

    public boolean setScaleX(float value) {
        if (scaleX == value) return false;
        scaleX = value;
        return changed();
    }

    public float getScaleY() {
        return scaleY;
    }

    public boolean setScaleY(float value) {
        if (scaleY == value) return false;
        scaleY = value;
        return changed();
    }

    public float getCameraDistance() {
        return cameraDistance;
    }

    public boolean setCameraDistance(float value) {
        if (cameraDistance == value) return false;
        cameraDistance = value;
        return changed();
    }

    public int getAmbientShadowColor() {
        return ambientColor;
    }

    public boolean setAmbientShadowColor(int value) {
        if (ambientColor == value) return false;
        ambientColor = value;
        return changed();
    }

    public int getSpotShadowColor() {
        return spotColor;
    }

    public boolean setSpotShadowColor(int value) {
        if (spotColor == value) return false;
        spotColor = value;
        return changed();
    }

    public boolean hasOverlappingRendering() {
        return overlaps;
    }

    public boolean setHasOverlappingRendering(boolean value) {
        if (overlaps == value) return false;
        overlaps = value;
        return changed();
    }

    public boolean isForceDarkAllowed() {
        return allowsForceDark;
    }

    public boolean setForceDarkAllowed(boolean value) {
        if (allowsForceDark == value) return false;
        allowsForceDark = value;
        return changed();
    }

    public void getMatrix(Matrix into) {
        into.setTranslate(getPivotX() + translationX, getPivotY() + translationY);
        if (rotationX != 0 || rotationY != 0) into.preConcat(tilt());
        if (rotationZ != 0) into.preRotate(rotationZ);
        into.preScale(scaleX, scaleY);
        into.preTranslate(-getPivotX(), -getPivotY());
    }

    /** Turns the plane about y and then x, and divides by the depth that each point then has. */
    private Matrix tilt() {
        float sinX = (float) Math.sin(Math.toRadians(rotationX));
        float cosX = (float) Math.cos(Math.toRadians(rotationX));
        float sinY = (float) Math.sin(Math.toRadians(rotationY));
        float cosY = (float) Math.cos(Math.toRadians(rotationY));
        float depth = Math.abs(cameraDistance) * INCH;
        Matrix tilt = new Matrix();
        tilt.setValues(new float[] { cosY, 0, 0, sinX * sinY, cosX, 0, (cosX * sinY) / depth, -sinX / depth, 1 });
        return tilt;
    }

    public void getInverseMatrix(Matrix into) {
        Matrix matrix = new Matrix();
        getMatrix(matrix);
        if (!matrix.invert(into)) into.reset();
    }

    public boolean hasIdentityMatrix() {
        Matrix matrix = new Matrix();
        getMatrix(matrix);
        return matrix.isIdentity();
    }
}
