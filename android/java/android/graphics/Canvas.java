package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import android.internal.screen.Face;
import android.internal.screen.Handle;
import android.internal.screen.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes drawing commands, either to the player's queue for a bitmap or into a recording. It keeps the matrix and
 * the clip's bounds itself, so that no question about them goes to the player.
 */
public class Canvas {

    public static final int ALL_SAVE_FLAG = 31;

    public enum EdgeType {
        BW,
        AA
    }

    public enum VertexMode {
        TRIANGLES,
        TRIANGLE_STRIP,
        TRIANGLE_FAN
    }

    /** How far, in pixels, the lines of a stroke may stray from its curves. */
    private static final float ERROR = 0.04f;
    private static final float FAR = 1 << 24;
    private static final Paint DEFAULT_PAINT = new Paint(0);

    private record Saved(Matrix matrix, Rect clip) {}

    private final List<Saved> saved = new ArrayList<>();
    private Matrix matrix = new Matrix();
    private boolean isMatrixSent;
    /** The clip's bounds, in pixels. */
    private Rect clip = new Rect();
    private Buffer out = new Buffer();
    private boolean isRecording;
    private Bitmap bitmap;
    private Handle handle;
    private int width;
    private int height;
    private int density;
    private DrawFilter drawFilter;
    private final Path scratch = new Path();

    public Canvas() {}

    public Canvas(Bitmap bitmap) {
        attach(Objects.requireNonNull(bitmap));
    }

    /** Starts a recording. What lies outside its size is kept too, since it may be played with no clip. */
    Canvas(int width, int height, boolean copiesBitmaps) {
        this.width = width;
        this.height = height;
        clip.set(0, 0, width, height);
        isRecording = true;
        out.copiesBitmaps = copiesBitmaps;
    }

    final Handle endRecording() {
        Handle list = Player.record(out);
        isRecording = false;
        return list;
    }

    public void setBitmap(Bitmap bitmap) {
        if (isRecording) throw new RuntimeException("a canvas that records cannot have a bitmap");
        attach(bitmap);
    }

    private void attach(Bitmap target) {
        if (target != null && !target.isMutable()) throw new IllegalStateException("a canvas needs a mutable bitmap");
        if (target != null) target.checkDrawable();
        bitmap = target;
        handle = target == null ? null : new Handle(0);
        width = target == null ? 0 : target.getWidth();
        height = target == null ? 0 : target.getHeight();
        density = target == null ? Bitmap.DENSITY_NONE : target.getDensity();
        saved.clear();
        matrix.reset();
        isMatrixSent = false;
        clip.set(0, 0, width, height);
    }

    static Buffer putMatrix(Buffer out, Matrix matrix) {
        float[] values = new float[9];
        matrix.getValues(values);
        return out.putFloats(values);
    }

    /** Begins a command that depends on the matrix. */
    private Buffer begin(int op) {
        if (!isMatrixSent) putMatrix(out.begin(Commands.OP_MATRIX), matrix).end();
        isMatrixSent = true;
        return out.begin(op);
    }

    private void end() {
        out.end();
        if (isRecording) return;
        if (bitmap == null || bitmap.isRecycled()) out = new Buffer();
        else bitmap.play(handle, out);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public int getDensity() {
        return density;
    }

    public void setDensity(int value) {
        if (bitmap != null) bitmap.setDensity(value);
        density = value;
    }

    public DrawFilter getDrawFilter() {
        return drawFilter;
    }

    public void setDrawFilter(DrawFilter value) {
        drawFilter = value;
    }

    public boolean isHardwareAccelerated() {
        return false;
    }

    public boolean isOpaque() {
        return bitmap != null && !bitmap.hasAlpha();
    }

    public int getMaximumBitmapWidth() {
        return Bitmap.MAX_SIDE - 1;
    }

    public int getMaximumBitmapHeight() {
        return Bitmap.MAX_SIDE - 1;
    }

    public int getSaveCount() {
        return saved.size() + 1;
    }

    private int push() {
        saved.add(new Saved(new Matrix(matrix), new Rect(clip)));
        return saved.size();
    }

    public int save() {
        out.begin(Commands.OP_SAVE);
        end();
        return push();
    }

    /** Flags are ignored: all is saved. */
    public int save(int flags) {
        return save();
    }

    public int saveLayer(RectF bounds, Paint paint) {
        RectF area = bounds == null ? new RectF(-FAR, -FAR, FAR, FAR) : bounds;
        begin(Commands.OP_SAVE_LAYER).putPoint(area.left, area.top).putPoint(area.right, area.bottom);
        (paint == null ? DEFAULT_PAINT : paint).write(out, null, null);
        end();
        int count = push();
        if (bounds != null) narrow(new RectF(bounds), true);
        return count;
    }

    public int saveLayer(RectF bounds, Paint paint, int flags) {
        return saveLayer(bounds, paint);
    }

    public int saveLayer(float left, float top, float right, float bottom, Paint paint) {
        return saveLayer(new RectF(left, top, right, bottom), paint);
    }

    public int saveLayer(float left, float top, float right, float bottom, Paint paint, int flags) {
        return saveLayer(left, top, right, bottom, paint);
    }

    public int saveLayerAlpha(RectF bounds, int alpha) {
        Paint paint = new Paint();
        paint.setAlpha(Math.clamp(alpha, 0, 255));
        return saveLayer(bounds, paint);
    }

    public int saveLayerAlpha(RectF bounds, int alpha, int flags) {
        return saveLayerAlpha(bounds, alpha);
    }

    public int saveLayerAlpha(float left, float top, float right, float bottom, int alpha) {
        return saveLayerAlpha(new RectF(left, top, right, bottom), alpha);
    }

    public int saveLayerAlpha(float left, float top, float right, float bottom, int alpha, int flags) {
        return saveLayerAlpha(left, top, right, bottom, alpha);
    }

    public void restore() {
        if (saved.isEmpty()) throw new IllegalStateException("there are more restores than saves");
        restoreToCount(saved.size());
    }

    public void restoreToCount(int count) {
        if (count < 1) throw new IllegalArgumentException("a save count is at least 1");
        while (saved.size() >= count) {
            Saved state = saved.remove(saved.size() - 1);
            matrix = state.matrix;
            clip = state.clip;
            isMatrixSent = false;
            out.begin(Commands.OP_RESTORE);
            end();
        }
    }

    private Matrix changeMatrix() {
        isMatrixSent = false;
        return matrix;
    }

    public void translate(float dx, float dy) {
        changeMatrix().preTranslate(dx, dy);
    }

    public void scale(float sx, float sy) {
        changeMatrix().preScale(sx, sy);
    }

    public final void scale(float sx, float sy, float px, float py) {
        changeMatrix().preScale(sx, sy, px, py);
    }

    public void rotate(float degrees) {
        changeMatrix().preRotate(degrees);
    }

    public final void rotate(float degrees, float px, float py) {
        changeMatrix().preRotate(degrees, px, py);
    }

    public void skew(float sx, float sy) {
        changeMatrix().preSkew(sx, sy);
    }

    public void concat(Matrix other) {
        if (other != null) changeMatrix().preConcat(other);
    }

    public void setMatrix(Matrix other) {
        changeMatrix().set(other);
    }

    public void getMatrix(Matrix into) {
        into.set(matrix);
    }

    public final Matrix getMatrix() {
        return new Matrix(matrix);
    }

    private void narrow(RectF bounds, boolean isSmooth) {
        matrix.mapRect(bounds);
        Rect pixels = new Rect();
        if (isSmooth) bounds.roundOut(pixels);
        else bounds.round(pixels);
        if (!clip.intersect(pixels) || clip.isEmpty()) clip.setEmpty();
    }

    private boolean clip(Path path, Region.Op op, boolean isSmooth) {
        if (op != Region.Op.INTERSECT && op != Region.Op.DIFFERENCE) {
            throw new IllegalArgumentException("a clip can only shrink, by INTERSECT or DIFFERENCE");
        }
        Path kept = path;
        if (op == Region.Op.DIFFERENCE) {
            kept = new Path(path);
            kept.toggleInverseFillType();
        }
        kept.write(begin(Commands.OP_CLIP).put(isSmooth));
        end();
        RectF bounds = new RectF();
        if (!kept.isInverseFillType()) {
            kept.computeBounds(bounds, true);
            narrow(bounds, isSmooth);
        } else if (matrix.rectStaysRect() && kept.isRect(bounds)) {
            matrix.mapRect(bounds);
            Rect hole = new Rect();
            bounds.round(hole);
            Region rest = new Region(clip);
            rest.op(hole, Region.Op.DIFFERENCE);
            rest.getBounds(clip);
        }
        return !clip.isEmpty();
    }

    private Path emptyPath() {
        scratch.rewind();
        return scratch;
    }

    private Path rectangle(float left, float top, float right, float bottom) {
        emptyPath().addRect(left, top, right, bottom, Path.Direction.CW);
        return scratch;
    }

    public boolean clipPath(Path path, Region.Op op) {
        return clip(path, op, true);
    }

    public boolean clipPath(Path path) {
        return clipPath(path, Region.Op.INTERSECT);
    }

    public boolean clipOutPath(Path path) {
        return clipPath(path, Region.Op.DIFFERENCE);
    }

    public boolean clipRect(float left, float top, float right, float bottom, Region.Op op) {
        return clip(rectangle(left, top, right, bottom), op, !matrix.rectStaysRect());
    }

    public boolean clipRect(RectF rect, Region.Op op) {
        return clipRect(rect.left, rect.top, rect.right, rect.bottom, op);
    }

    public boolean clipRect(Rect rect, Region.Op op) {
        return clipRect(rect.left, rect.top, rect.right, rect.bottom, op);
    }

    public boolean clipRect(RectF rect) {
        return clipRect(rect, Region.Op.INTERSECT);
    }

    public boolean clipRect(Rect rect) {
        return clipRect(rect, Region.Op.INTERSECT);
    }

    public boolean clipRect(float left, float top, float right, float bottom) {
        return clipRect(left, top, right, bottom, Region.Op.INTERSECT);
    }

    public boolean clipRect(int left, int top, int right, int bottom) {
        return clipRect(left, top, right, bottom, Region.Op.INTERSECT);
    }

    public boolean clipOutRect(RectF rect) {
        return clipRect(rect, Region.Op.DIFFERENCE);
    }

    public boolean clipOutRect(Rect rect) {
        return clipRect(rect, Region.Op.DIFFERENCE);
    }

    public boolean clipOutRect(float left, float top, float right, float bottom) {
        return clipRect(left, top, right, bottom, Region.Op.DIFFERENCE);
    }

    public boolean clipOutRect(int left, int top, int right, int bottom) {
        return clipRect(left, top, right, bottom, Region.Op.DIFFERENCE);
    }

    public boolean getClipBounds(Rect into) {
        Matrix inverse = new Matrix();
        boolean isOpen = !clip.isEmpty() && matrix.invert(inverse);
        RectF bounds = new RectF();
        if (isOpen) inverse.mapRect(bounds, new RectF(clip));
        if (into != null) bounds.roundOut(into);
        return isOpen;
    }

    public final Rect getClipBounds() {
        Rect bounds = new Rect();
        getClipBounds(bounds);
        return bounds;
    }

    public boolean quickReject(RectF rect) {
        RectF bounds = new RectF();
        matrix.mapRect(bounds, rect);
        return clip.isEmpty() || !bounds.intersects(clip.left, clip.top, clip.right, clip.bottom);
    }

    public boolean quickReject(Path path) {
        RectF bounds = new RectF();
        path.computeBounds(bounds, true);
        return !path.isInverseFillType() && quickReject(bounds);
    }

    public boolean quickReject(float left, float top, float right, float bottom) {
        return quickReject(new RectF(left, top, right, bottom));
    }

    public boolean quickReject(RectF rect, EdgeType type) {
        return quickReject(rect);
    }

    public boolean quickReject(Path path, EdgeType type) {
        return quickReject(path);
    }

    public boolean quickReject(float left, float top, float right, float bottom, EdgeType type) {
        return quickReject(left, top, right, bottom);
    }

    /** Moves to where a paint's shadow falls, and returns the matrix to go back to. */
    private Matrix moveToShadow(Paint paint) {
        Matrix before = new Matrix(matrix);
        changeMatrix().preTranslate(paint.getShadowLayerDx(), paint.getShadowLayerDy());
        return before;
    }

    final void fill(Path area, Paint paint, Shader shader) {
        Paint shadow = paint.shadow();
        if (shadow != null) {
            Matrix before = moveToShadow(paint);
            fill(area, shadow, shader);
            changeMatrix().set(before);
        }
        area.write(paint.write(begin(Commands.OP_FILL), shader, drawFilter));
        end();
    }

    private void shape(Path path, Paint paint) {
        Path area = path;
        if (paint.getStyle() != Paint.Style.FILL || paint.getPathEffect() != null) {
            float pixel = 1 / matrix.mapRadius(1);
            area = paint.toFill(path, ERROR * pixel, pixel);
        }
        fill(area, paint, paint.getShader());
    }

    public void drawPath(Path path, Paint paint) {
        shape(path, paint);
    }

    public void drawPaint(Paint paint) {
        emptyPath().toggleInverseFillType();
        fill(scratch, paint, paint.getShader());
    }

    public void drawColor(int color, BlendMode mode) {
        Paint paint = new Paint(0);
        paint.setColor(color);
        paint.setBlendMode(mode);
        drawPaint(paint);
    }

    public void drawColor(int color) {
        drawColor(color, BlendMode.SRC_OVER);
    }

    public void drawColor(int color, PorterDuff.Mode mode) {
        drawColor(color, Xfermode.blendOf(mode));
    }

    public void drawColor(long color) {
        drawColor(Color.toArgb(color));
    }

    public void drawColor(long color, BlendMode mode) {
        drawColor(Color.toArgb(color), mode);
    }

    public void drawARGB(int a, int r, int g, int b) {
        drawColor(Color.argb(a, r, g, b));
    }

    public void drawRGB(int r, int g, int b) {
        drawColor(Color.rgb(r, g, b));
    }

    public void drawRect(float left, float top, float right, float bottom, Paint paint) {
        shape(rectangle(left, top, right, bottom), paint);
    }

    public void drawRect(RectF rect, Paint paint) {
        drawRect(rect.left, rect.top, rect.right, rect.bottom, paint);
    }

    public void drawRect(Rect rect, Paint paint) {
        drawRect(rect.left, rect.top, rect.right, rect.bottom, paint);
    }

    public void drawRoundRect(float left, float top, float right, float bottom, float rx, float ry, Paint paint) {
        emptyPath().addRoundRect(left, top, right, bottom, rx, ry, Path.Direction.CW);
        shape(scratch, paint);
    }

    public void drawRoundRect(RectF rect, float rx, float ry, Paint paint) {
        drawRoundRect(rect.left, rect.top, rect.right, rect.bottom, rx, ry, paint);
    }

    public void drawDoubleRoundRect(
        RectF outer,
        float outerRx,
        float outerRy,
        RectF inner,
        float innerRx,
        float innerRy,
        Paint paint
    ) {
        emptyPath().addRoundRect(outer, outerRx, outerRy, Path.Direction.CW);
        scratch.addRoundRect(inner, innerRx, innerRy, Path.Direction.CCW);
        shape(scratch, paint);
    }

    public void drawDoubleRoundRect(RectF outer, float[] outerRadii, RectF inner, float[] innerRadii, Paint paint) {
        if (outerRadii.length != 8 || innerRadii.length != 8) throw new IllegalArgumentException("each needs 8 radii");
        emptyPath().addRoundRect(outer, outerRadii, Path.Direction.CW);
        scratch.addRoundRect(inner, innerRadii, Path.Direction.CCW);
        shape(scratch, paint);
    }

    public void drawOval(float left, float top, float right, float bottom, Paint paint) {
        emptyPath().addOval(left, top, right, bottom, Path.Direction.CW);
        shape(scratch, paint);
    }

    public void drawOval(RectF oval, Paint paint) {
        drawOval(oval.left, oval.top, oval.right, oval.bottom, paint);
    }

    public void drawCircle(float x, float y, float radius, Paint paint) {
        emptyPath().addCircle(x, y, radius, Path.Direction.CW);
        shape(scratch, paint);
    }

    public void drawArc(
        float left,
        float top,
        float right,
        float bottom,
        float start,
        float sweep,
        boolean usesCentre,
        Paint paint
    ) {
        emptyPath().addArc(left, top, right, bottom, start, sweep);
        if (usesCentre && Math.abs(sweep) < 360 && !scratch.isEmpty()) {
            scratch.lineTo((left + right) / 2, (top + bottom) / 2);
            scratch.close();
        }
        shape(scratch, paint);
    }

    public void drawArc(RectF oval, float start, float sweep, boolean usesCentre, Paint paint) {
        drawArc(oval.left, oval.top, oval.right, oval.bottom, start, sweep, usesCentre, paint);
    }

    private static Paint withStyle(Paint paint, Paint.Style style) {
        Paint changed = new Paint(paint);
        changed.setStyle(style);
        return changed;
    }

    public void drawLine(float x0, float y0, float x1, float y1, Paint paint) {
        emptyPath().moveTo(x0, y0);
        scratch.lineTo(x1, y1);
        shape(scratch, paint.getStyle() == Paint.Style.STROKE ? paint : withStyle(paint, Paint.Style.STROKE));
    }

    public void drawLines(float[] points, int offset, int count, Paint paint) {
        for (int i = offset; i + 4 <= offset + count; i += 4) drawLine(
            points[i],
            points[i + 1],
            points[i + 2],
            points[i + 3],
            paint
        );
    }

    public void drawLines(float[] points, Paint paint) {
        drawLines(points, 0, points.length, paint);
    }

    public void drawPoint(float x, float y, Paint paint) {
        float radius = (paint.getStrokeWidth() == 0 ? 1 / matrix.mapRadius(1) : paint.getStrokeWidth()) / 2;
        if (paint.getStrokeCap() == Paint.Cap.ROUND) emptyPath().addCircle(x, y, radius, Path.Direction.CW);
        else rectangle(x - radius, y - radius, x + radius, y + radius);
        fill(scratch, paint, paint.getShader());
    }

    public void drawPoints(float[] points, int offset, int count, Paint paint) {
        for (int i = offset; i + 2 <= offset + count; i += 2) drawPoint(points[i], points[i + 1], paint);
    }

    public void drawPoints(float[] points, Paint paint) {
        drawPoints(points, 0, points.length, paint);
    }

    public void drawBitmap(Bitmap image, Rect from, RectF to, Paint paint) {
        image.checkDrawable();
        Rect part = from == null ? image.bounds() : new Rect(from);
        Matrix place = new Matrix();
        if (to.isEmpty() || !place.setRectToRect(new RectF(part), to, Matrix.ScaleToFit.FILL)) return;
        if (!part.intersect(image.bounds())) return;
        RectF area = new RectF(part);
        place.mapRect(area);
        Paint used = paint == null ? DEFAULT_PAINT : paint;
        Shader pixels = new BitmapShader(image, part, Shader.TileMode.CLAMP, Shader.TileMode.CLAMP);
        pixels.setLocalMatrix(place);
        if (image.getConfig() == Bitmap.Config.ALPHA_8 && used.getShader() != null) {
            pixels = new ComposeShader(used.getShader(), pixels, BlendMode.DST_IN);
        }
        fill(rectangle(area.left, area.top, area.right, area.bottom), used, pixels);
    }

    public void drawBitmap(Bitmap image, Rect from, Rect to, Paint paint) {
        drawBitmap(image, from, new RectF(Objects.requireNonNull(to)), paint);
    }

    public void drawBitmap(Bitmap image, float left, float top, Paint paint) {
        float scale = density == 0 || image.getDensity() == 0 ? 1 : (float) density / image.getDensity();
        drawBitmap(
            image,
            null,
            new RectF(left, top, left + scale * image.getWidth(), top + scale * image.getHeight()),
            paint
        );
    }

    public void drawBitmap(Bitmap image, Matrix place, Paint paint) {
        Matrix before = new Matrix(matrix);
        concat(place);
        try {
            drawBitmap(image, null, image.bounds(), paint);
        } finally {
            changeMatrix().set(before);
        }
    }

    public void drawBitmap(
        int[] colors,
        int offset,
        int stride,
        float x,
        float y,
        int width,
        int height,
        boolean hasAlpha,
        Paint paint
    ) {
        if (width < 0 || height < 0) throw new IllegalArgumentException("the size is negative");
        if (width == 0 || height == 0) return;
        Bitmap.Config config = hasAlpha ? Bitmap.Config.ARGB_8888 : Bitmap.Config.RGB_565;
        Bitmap image = Bitmap.createBitmap(colors, offset, stride, width, height, config);
        drawBitmap(image, null, new RectF(x, y, x + width, y + height), paint);
    }

    public void drawBitmap(
        int[] colors,
        int offset,
        int stride,
        int x,
        int y,
        int width,
        int height,
        boolean hasAlpha,
        Paint paint
    ) {
        drawBitmap(colors, offset, stride, (float) x, (float) y, width, height, hasAlpha, paint);
    }

    public void drawBitmapMesh(
        Bitmap image,
        int columns,
        int rows,
        float[] places,
        int placeOffset,
        int[] colors,
        int colorOffset,
        Paint paint
    ) {
        if ((columns | rows | placeOffset | colorOffset) < 0) throw new ArrayIndexOutOfBoundsException(
            "a count or an offset is negative"
        );
        if (columns == 0 || rows == 0) return;
        int count = (columns + 1) * (rows + 1);
        Triangles.drawGrid(
            this,
            paint,
            image,
            columns,
            rows,
            Triangles.part(places, placeOffset, 2 * count),
            Triangles.part(colors, colorOffset, count)
        );
    }

    /** The count is of floats, two for each vertex. */
    public void drawVertices(
        VertexMode mode,
        int count,
        float[] places,
        int placeOffset,
        float[] textures,
        int textureOffset,
        int[] colors,
        int colorOffset,
        short[] indices,
        int indexOffset,
        int indexCount,
        Paint paint
    ) {
        Triangles mesh = new Triangles(
            Triangles.part(places, placeOffset, count),
            Triangles.part(textures, textureOffset, count),
            Triangles.part(colors, colorOffset, count / 2)
        );
        int[] order = new int[indices == null ? count / 2 : indexCount];
        for (int i = 0; i < order.length; i++) order[i] = indices == null ? i : indices[indexOffset + i] & 0xffff;
        mesh.draw(this, paint, mode, order);
    }

    public void drawPatch(NinePatch patch, RectF to, Paint paint) {
        patch.stretch(this, to, paint);
    }

    public void drawPatch(NinePatch patch, Rect to, Paint paint) {
        drawPatch(patch, new RectF(to), paint);
    }

    private void glyphs(String text, float x, float y, Paint paint) {
        Paint shadow = paint.shadow();
        if (shadow != null) glyphs(text, x + paint.getShadowLayerDx(), y + paint.getShadowLayerDy(), shadow);
        Face face = paint.font().face();
        Matrix place = paint.placeText(text, x, y);
        paint.write(begin(Commands.OP_TEXT), paint.getShader(), drawFilter);
        face.putRun(putMatrix(out, place), text, paint.settings());
        end();
    }

    private Paint filtered(Paint paint) {
        if (drawFilter == null) return paint;
        Paint changed = new Paint(paint);
        changed.setFlags(drawFilter.filter(paint.getFlags()));
        return changed;
    }

    public void drawText(String text, float x, float y, Paint given) {
        Paint paint = filtered(Objects.requireNonNull(given));
        if (text.isEmpty()) return;
        if (paint.getStyle() == Paint.Style.FILL && paint.getPathEffect() == null && !paint.thickensText()) {
            glyphs(text, x, y, paint);
        } else {
            paint.getTextPath(text, 0, text.length(), x, y, scratch);
            shape(scratch, paint);
        }
        if (paint.isUnderlineText()) rule(
            text,
            x,
            y + paint.getUnderlinePosition(),
            paint.getUnderlineThickness(),
            paint
        );
        if (paint.isStrikeThruText()) rule(
            text,
            x,
            y + paint.getStrikeThruPosition(),
            paint.getStrikeThruThickness(),
            paint
        );
    }

    private void rule(String text, float x, float top, float thickness, Paint paint) {
        float left = x - paint.lead(text);
        shape(rectangle(left, top, left + paint.measureText(text), top + Math.max(thickness, 1)), paint);
    }

    public void drawText(String text, int start, int end, float x, float y, Paint paint) {
        drawText(Paint.slice(text, start, end), x, y, paint);
    }

    public void drawText(CharSequence text, int start, int end, float x, float y, Paint paint) {
        drawText(Paint.slice(text, start, end), x, y, paint);
    }

    public void drawText(char[] text, int index, int count, float x, float y, Paint paint) {
        drawText(Paint.slice(text, index, count), x, y, paint);
    }

    public void drawTextRun(
        CharSequence text,
        int start,
        int end,
        int contextStart,
        int contextEnd,
        float x,
        float y,
        boolean isRtl,
        Paint paint
    ) {
        Objects.checkFromToIndex(contextStart, contextEnd, text.length());
        Objects.checkFromToIndex(start - contextStart, end - contextStart, contextEnd - contextStart);
        drawText(text, start, end, x, y, paint);
    }

    public void drawTextRun(
        char[] text,
        int index,
        int count,
        int contextIndex,
        int contextCount,
        float x,
        float y,
        boolean isRtl,
        Paint paint
    ) {
        drawTextRun(
            java.nio.CharBuffer.wrap(text),
            index,
            index + count,
            contextIndex,
            contextIndex + contextCount,
            x,
            y,
            isRtl,
            paint
        );
    }

    public void drawPosText(String text, float[] positions, Paint paint) {
        Objects.checkFromIndexSize(0, 2 * text.length(), positions.length);
        for (int i = 0; i < text.length(); i++) drawText(text, i, i + 1, positions[2 * i], positions[2 * i + 1], paint);
    }

    public void drawPosText(char[] text, int index, int count, float[] positions, Paint paint) {
        drawPosText(Paint.slice(text, index, count), positions, paint);
    }

    public void drawTextOnPath(String text, Path path, float along, float aside, Paint paint) {
        PathMeasure measure = new PathMeasure(path, false);
        float[] widths = new float[text.length()];
        paint.getTextWidths(text, widths);
        float pen = along + (measure.getLength() * paint.getTextAlign().ordinal()) / 2 - paint.lead(text);
        Paint centred = new Paint(paint);
        centred.setTextAlign(Paint.Align.CENTER);
        Matrix before = new Matrix(matrix);
        Matrix place = new Matrix();
        int start = 0;
        while (start < widths.length) {
            int end = start + 1;
            while (end < widths.length && widths[end] == 0) end++;
            float middle = pen + widths[start] / 2;
            int flags = PathMeasure.POSITION_MATRIX_FLAG | PathMeasure.TANGENT_MATRIX_FLAG;
            if (middle >= 0 && middle <= measure.getLength() && measure.getMatrix(middle, place, flags)) {
                concat(place);
                drawText(text, start, end, 0, aside, centred);
                changeMatrix().set(before);
            }
            pen += widths[start];
            start = end;
        }
    }

    public void drawTextOnPath(char[] text, int index, int count, Path path, float along, float aside, Paint paint) {
        drawTextOnPath(Paint.slice(text, index, count), path, along, aside, paint);
    }

    public void drawPicture(Picture picture) {
        picture.endRecording();
        if (picture.list == null) return;
        if (!isRecording) RenderNode.sendChanges();
        begin(Commands.OP_DRAW_LIST).put(picture.list);
        end();
    }

    public void drawPicture(Picture picture, RectF to) {
        Matrix before = new Matrix(matrix);
        translate(to.left, to.top);
        if (picture.getWidth() > 0 && picture.getHeight() > 0) scale(
            to.width() / picture.getWidth(),
            to.height() / picture.getHeight()
        );
        drawPicture(picture);
        changeMatrix().set(before);
    }

    public void drawPicture(Picture picture, Rect to) {
        drawPicture(picture, new RectF(to));
    }

    public void drawRenderNode(RenderNode node) {
        if (!isRecording) RenderNode.sendChanges();
        begin(Commands.OP_DRAW_NODE).put(node.handle).retain(node);
        end();
    }

    public void enableZ() {
        out.begin(Commands.OP_REORDER).put(true);
        end();
    }

    public void disableZ() {
        out.begin(Commands.OP_REORDER).put(false);
        end();
    }
}
