package android.graphics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * A chunk has the counts of column and row marks in its bytes 1 and 2, the padding from byte 12, and the marks from
 * byte 32. Each pair of marks bounds a part that stretches. It is big-endian in a PNG, and little-endian here.
 */
public class NinePatch {

    private static final int PADDING = 12;
    private static final int MARKS = 32;
    private static final int CHUNK_TYPE = 0x6e705463; // "npTc"

    private final Bitmap bitmap;
    private final String name;
    private final int[] columns;
    private final int[] rows;
    private Paint paint;

    public NinePatch(Bitmap bitmap, byte[] chunk) {
        this(bitmap, chunk, null);
    }

    public NinePatch(Bitmap bitmap, byte[] chunk, String name) {
        if (!isNinePatchChunk(chunk)) throw new RuntimeException("that is not the chunk of a nine-patch");
        this.bitmap = bitmap;
        this.name = name;
        IntBuffer marks = ByteBuffer.wrap(chunk).position(MARKS).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        columns = cuts(marks, chunk[1] & 255, bitmap.getWidth());
        rows = cuts(marks, chunk[2] & 255, bitmap.getHeight());
    }

    /** Returns the marks between 0 and the size. The parts at odd places stretch. */
    private static int[] cuts(IntBuffer marks, int count, int size) {
        int[] cuts = new int[count + 2];
        for (int i = 1; i <= count; i++) cuts[i] = Math.clamp(marks.get(), cuts[i - 1], size);
        cuts[count + 1] = size;
        return cuts;
    }

    public static boolean isNinePatchChunk(byte[] chunk) {
        return chunk != null && chunk.length >= MARKS && chunk.length >= marksEnd(chunk);
    }

    private static int marksEnd(byte[] chunk) {
        return MARKS + 4 * ((chunk[1] & 255) + (chunk[2] & 255));
    }

    /** Returns the chunk of a PNG file, for its image at some scale, or null. It sets the padding, if that is given. */
    static byte[] chunkOf(byte[] png, float scale, Rect padding) {
        ByteBuffer file = ByteBuffer.wrap(png);
        int at = 8;
        while (at <= png.length - 12) {
            int length = file.getInt(at);
            if (length < 0 || length > png.length - at - 12) return null;
            if (file.getInt(at + 4) == CHUNK_TYPE) return convert(
                Arrays.copyOfRange(png, at + 8, at + 8 + length),
                scale,
                padding
            );
            at += length + 12;
        }
        return null;
    }

    private static byte[] convert(byte[] stored, float scale, Rect padding) {
        if (!isNinePatchChunk(stored)) return null;
        ByteBuffer from = ByteBuffer.wrap(stored);
        ByteBuffer to = ByteBuffer.wrap(stored.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int end = marksEnd(stored);
        for (int at = PADDING; at + 4 <= stored.length; at += 4) {
            int value = at < end ? Math.round(from.getInt(at) * scale) : from.getInt(at);
            boolean endsStretch = at > MARKS && at < end && (at - MARKS) % 8 == 4;
            to.putInt(at, endsStretch ? Math.max(value, to.getInt(at - 4) + 1) : value); // No stretch may vanish.
        }
        if (padding != null) padding.set(
            to.getInt(PADDING),
            to.getInt(PADDING + 8),
            to.getInt(PADDING + 4),
            to.getInt(PADDING + 12)
        );
        return to.array();
    }

    /** Returns where the cuts fall between two places. If there is too little room, the fixed parts shrink. */
    private static float[] spread(int[] cuts, float start, float end, float scale) {
        float[] sizes = new float[2]; // of the fixed parts, and of those that stretch
        for (int i = 1; i < cuts.length; i++) sizes[(i - 1) % 2] += cuts[i] - cuts[i - 1];
        float room = end - start;
        float fixed = sizes[1] == 0 || sizes[0] * scale > room ? room / sizes[0] : scale;
        float stretched = sizes[1] == 0 ? 0 : (room - fixed * sizes[0]) / sizes[1];
        float[] places = new float[cuts.length];
        places[0] = start;
        for (int i = 1; i < cuts.length; i++) places[i] =
            places[i - 1] + (cuts[i] - cuts[i - 1]) * (i % 2 == 1 ? fixed : stretched);
        return places;
    }

    void stretch(Canvas canvas, RectF to, Paint wanted) {
        float scale = canvas.getDensity() == 0 || getDensity() == 0 ? 1 : (float) canvas.getDensity() / getDensity();
        float[] x = spread(columns, to.left, to.right, scale);
        float[] y = spread(rows, to.top, to.bottom, scale);
        Paint sharp = wanted == null ? new Paint() : new Paint(wanted);
        sharp.setAntiAlias(false); // Smooth edges would show as seams.
        for (int row = 1; row < rows.length; row++) {
            for (int column = 1; column < columns.length; column++) {
                Rect part = new Rect(columns[column - 1], rows[row - 1], columns[column], rows[row]);
                canvas.drawBitmap(bitmap, part, new RectF(x[column - 1], y[row - 1], x[column], y[row]), sharp);
            }
        }
    }

    public void draw(Canvas canvas, RectF to) {
        canvas.drawPatch(this, to, paint);
    }

    public void draw(Canvas canvas, Rect to) {
        canvas.drawPatch(this, to, paint);
    }

    public void draw(Canvas canvas, Rect to, Paint other) {
        canvas.drawPatch(this, to, other);
    }

    public Bitmap getBitmap() {
        return bitmap;
    }

    public String getName() {
        return name;
    }

    public Paint getPaint() {
        return paint;
    }

    public void setPaint(Paint value) {
        paint = value;
    }

    public int getDensity() {
        return bitmap.getDensity();
    }

    public int getWidth() {
        return bitmap.getWidth();
    }

    public int getHeight() {
        return bitmap.getHeight();
    }

    public final boolean hasAlpha() {
        return bitmap.hasAlpha();
    }

    public final Region getTransparentRegion(Rect to) {
        float[] x = spread(columns, to.left, to.right, 1);
        float[] y = spread(rows, to.top, to.bottom, 1);
        Region region = new Region();
        for (int row = 1; row < rows.length; row++) {
            for (int column = 1; column < columns.length; column++) {
                if (!isClear(columns[column - 1], rows[row - 1], columns[column], rows[row])) continue;
                region.union(
                    new Rect(
                        Math.round(x[column - 1]),
                        Math.round(y[row - 1]),
                        Math.round(x[column]),
                        Math.round(y[row])
                    )
                );
            }
        }
        return region.isEmpty() ? null : region;
    }

    private boolean isClear(int left, int top, int right, int bottom) {
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) if (bitmap.getPixel(x, y) != 0) return false;
        }
        return true;
    }
}
