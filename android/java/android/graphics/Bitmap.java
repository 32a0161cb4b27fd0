package android.graphics;

import android.content.res.Resources;
import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import android.internal.screen.Handle;
import android.internal.screen.Player;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.DisplayMetrics;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Objects;

/** The pixels are in the heap, and the player has a copy once they are drawn. Each is brought up to date on demand. */
public final class Bitmap implements Parcelable {

    public static final int DENSITY_NONE = 0;
    public static final Parcelable.Creator<Bitmap> CREATOR = new Parcelable.Creator<>() {
        @Override
        public Bitmap createFromParcel(Parcel in) {
            Bitmap bitmap = new Bitmap(in.readInt(), in.readInt(), Config.values()[in.readInt()], in.createIntArray());
            bitmap.density = in.readInt();
            bitmap.isMutable = in.readBoolean();
            bitmap.hasAlpha = in.readBoolean();
            bitmap.isPremultiplied = in.readBoolean();
            return bitmap;
        }

        @Override
        public Bitmap[] newArray(int size) {
            return new Bitmap[size];
        }
    };

    /** The player's limits. */
    static final int MAX_SIDE = 32767;
    static final int MAX_PIXELS = 32 << 20;

    public enum Config {
        ALPHA_8,
        RGB_565,
        ARGB_4444,
        ARGB_8888,
        RGBA_F16,
        HARDWARE,
        RGBA_1010102
    }

    public enum CompressFormat {
        JPEG,
        PNG,
        WEBP,
        WEBP_LOSSY,
        WEBP_LOSSLESS
    }

    /** Which copy of the pixels is up to date. */
    private enum Current {
        HEAP,
        PLAYER,
        BOTH
    }

    private int width;
    private int height;
    private Config config;
    /** It is null while all pixels are 0, or only the player has them. */
    private int[] pixels;
    private Current current = Current.HEAP;
    private Handle image;
    /** A copy in the player that never changes, or null. */
    private Handle snapshot;
    private final int allocation;
    private int generation = 1;
    private int density = Resources.getSystem().getDisplayMetrics().densityDpi;
    private ColorSpace colorSpace = ColorSpace.get(ColorSpace.Named.SRGB);
    private boolean hasAlpha;
    private boolean hasMipMap;
    private boolean isPremultiplied = true;
    private boolean isRecycled;
    boolean isMutable = true;
    byte[] ninePatchChunk;

    Bitmap(int width, int height, Config config, int[] pixels) {
        shape(width, height, config);
        this.pixels = pixels;
        allocation = getByteCount();
    }

    static void checkSize(int width, int height) {
        if (width <= 0 || height <= 0) throw new IllegalArgumentException("width and height must be > 0");
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new OutOfMemoryError(
                "a bitmap of %d by %d is too large: it may have %d pixels, and %d on a side".formatted(
                    width,
                    height,
                    MAX_PIXELS,
                    MAX_SIDE
                )
            );
        }
    }

    private void shape(int newWidth, int newHeight, Config wanted) {
        checkSize(newWidth, newHeight);
        config = Objects.requireNonNull(wanted) == Config.ARGB_4444 ? Config.ARGB_8888 : wanted;
        width = newWidth;
        height = newHeight;
        hasAlpha = config != Config.RGB_565;
    }

    Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    private void checkAlive() {
        if (isRecycled) throw new IllegalStateException("the bitmap has been recycled");
    }

    private void checkMutable() {
        checkAlive();
        if (!isMutable) throw new IllegalStateException("the bitmap is immutable");
    }

    private void checkReadable() {
        if (config == Config.HARDWARE) throw new IllegalStateException(
            "the pixels of a HARDWARE bitmap cannot be read"
        );
    }

    void checkDrawable() {
        checkAlive();
        if (hasAlpha && !isPremultiplied) throw new RuntimeException("a canvas needs a premultiplied bitmap");
    }

    private int[] pixels() {
        checkAlive();
        if (current == Current.PLAYER) {
            Buffer question = new Buffer();
            question.begin(Commands.OP_READ).put(image).end();
            pixels = Player.ask(question);
            reduce();
            current = Current.BOTH;
        }
        if (pixels == null) {
            pixels = new int[width * height];
            reduce();
        }
        return pixels;
    }

    private void reduce() {
        if (config != Config.RGB_565 && config != Config.ALPHA_8) return;
        for (int i = 0; i < pixels.length; i++) pixels[i] = PixelFormats.reduce(pixels[i], config);
    }

    private void changed(Current where) {
        current = where;
        snapshot = null;
        generation++;
    }

    private void send(Handle to, int[] values) {
        int format = hasAlpha ? Commands.FORMAT_COLOR : Commands.FORMAT_OPAQUE;
        Buffer out = new Buffer();
        out.begin(Commands.OP_IMAGE)
            .put(to)
            .put(width)
            .put(height)
            .put(config == Config.ALPHA_8 ? Commands.FORMAT_ALPHA : format);
        if (values != null) out.put(values, width * height);
        out.end();
        Player.send(out);
    }

    /** Returns the player's copy, which is then up to date. */
    Handle image() {
        checkAlive();
        if (image == null) image = new Handle(4L * width * height);
        if (current == Current.HEAP) {
            send(image, hasAlpha ? pixels : pixels());
            current = Current.BOTH;
        }
        return image;
    }

    Handle snapshot() {
        if (!isMutable) return image();
        if (snapshot == null) {
            snapshot = new Handle(4L * width * height);
            send(snapshot, pixels());
        }
        return snapshot;
    }

    void play(Handle canvas, Buffer commands) {
        Handle target = image();
        pixels = null;
        changed(Current.PLAYER);
        Player.draw(canvas, target, commands);
    }

    public static Bitmap createBitmap(int width, int height, Config config) {
        return createBitmap(null, width, height, config, true);
    }

    public static Bitmap createBitmap(int width, int height, Config config, boolean hasAlpha) {
        return createBitmap(null, width, height, config, hasAlpha);
    }

    public static Bitmap createBitmap(int width, int height, Config config, boolean hasAlpha, ColorSpace space) {
        return createBitmap(null, width, height, config, hasAlpha, space);
    }

    public static Bitmap createBitmap(DisplayMetrics display, int width, int height, Config config) {
        return createBitmap(display, width, height, config, true);
    }

    public static Bitmap createBitmap(DisplayMetrics display, int width, int height, Config config, boolean hasAlpha) {
        if (config == Config.HARDWARE) throw new IllegalArgumentException("a HARDWARE bitmap cannot be mutable");
        Bitmap bitmap = new Bitmap(width, height, config, null);
        if (display != null) bitmap.density = display.densityDpi;
        if (!hasAlpha) bitmap.eraseColor(0xff000000);
        bitmap.setHasAlpha(hasAlpha);
        return bitmap;
    }

    public static Bitmap createBitmap(
        DisplayMetrics display,
        int width,
        int height,
        Config config,
        boolean hasAlpha,
        ColorSpace space
    ) {
        Bitmap bitmap = createBitmap(display, width, height, config, hasAlpha);
        if (config != Config.ALPHA_8) bitmap.setColorSpace(space);
        return bitmap;
    }

    public static Bitmap createBitmap(int[] colors, int width, int height, Config config) {
        return createBitmap(null, colors, 0, width, width, height, config);
    }

    public static Bitmap createBitmap(DisplayMetrics display, int[] colors, int width, int height, Config config) {
        return createBitmap(display, colors, 0, width, width, height, config);
    }

    public static Bitmap createBitmap(int[] colors, int offset, int stride, int width, int height, Config config) {
        return createBitmap(null, colors, offset, stride, width, height, config);
    }

    public static Bitmap createBitmap(
        DisplayMetrics display,
        int[] colors,
        int offset,
        int stride,
        int width,
        int height,
        Config config
    ) {
        Bitmap bitmap = new Bitmap(width, height, config, null);
        if (display != null) bitmap.density = display.densityDpi;
        bitmap.setPixels(colors, offset, stride, 0, 0, width, height);
        bitmap.isMutable = false;
        return bitmap;
    }

    public static Bitmap createBitmap(Bitmap from) {
        return createBitmap(from, 0, 0, from.width, from.height);
    }

    public static Bitmap createBitmap(Bitmap from, int x, int y, int width, int height) {
        return createBitmap(from, x, y, width, height, null, false);
    }

    public static Bitmap createBitmap(
        Bitmap from,
        int x,
        int y,
        int width,
        int height,
        Matrix matrix,
        boolean filters
    ) {
        checkSize(width, height);
        from.checkArea(x, y, width, height);
        if (from.isRecycled) throw new IllegalArgumentException("the bitmap has been recycled");
        Matrix place = new Matrix(matrix);
        if (!from.isMutable && place.isIdentity() && width == from.width && height == from.height) return from;
        RectF area = new RectF(0, 0, width, height);
        place.mapRect(area);
        boolean hasCorners = !place.rectStaysRect();
        boolean widens = from.config == Config.HARDWARE || (hasCorners && from.config == Config.RGB_565);
        Bitmap result = new Bitmap(
            Math.round(area.width()),
            Math.round(area.height()),
            widens ? Config.ARGB_8888 : from.config,
            null
        );
        result.density = from.density;
        if (place.isIdentity()) {
            int[] source = from.pixels();
            for (int row = 0; row < height; row++) System.arraycopy(
                source,
                (y + row) * from.width + x,
                result.pixels(),
                row * width,
                width
            );
            result.isPremultiplied = from.isPremultiplied;
        } else {
            Canvas canvas = new Canvas(result);
            canvas.translate(-area.left, -area.top);
            canvas.concat(place);
            Paint paint = new Paint(hasCorners ? Paint.ANTI_ALIAS_FLAG : 0);
            paint.setFilterBitmap(filters);
            canvas.drawBitmap(from, new Rect(x, y, x + width, y + height), new Rect(0, 0, width, height), paint);
        }
        result.hasAlpha = from.hasAlpha || hasCorners;
        return result;
    }

    public static Bitmap createScaledBitmap(Bitmap from, int width, int height, boolean filters) {
        checkSize(width, height);
        if (width == from.width && height == from.height) return from;
        Matrix scale = new Matrix();
        scale.setScale((float) width / from.width, (float) height / from.height);
        return createBitmap(from, 0, 0, from.width, from.height, scale, filters);
    }

    public static Bitmap createBitmap(Picture picture) {
        return createBitmap(picture, picture.getWidth(), picture.getHeight(), Config.HARDWARE);
    }

    public static Bitmap createBitmap(Picture picture, int width, int height, Config config) {
        Bitmap bitmap = new Bitmap(width, height, config, null);
        new Canvas(bitmap).drawPicture(picture, bitmap.bounds());
        bitmap.isMutable = false;
        return bitmap;
    }

    public Bitmap copy(Config wanted, boolean mutable) {
        if (wanted == Config.HARDWARE && mutable) throw new IllegalArgumentException(
            "a HARDWARE bitmap cannot be mutable"
        );
        Bitmap copy = new Bitmap(width, height, wanted, pixels().clone());
        copy.reduce();
        copy.density = density;
        copy.setHasAlpha(hasAlpha);
        copy.isPremultiplied = isPremultiplied;
        copy.isMutable = mutable;
        return copy;
    }

    public Bitmap asShared() {
        return isMutable ? copy(config, false) : this;
    }

    public Bitmap extractAlpha() {
        return copy(Config.ALPHA_8, true);
    }

    public Bitmap extractAlpha(Paint paint, int[] offset) {
        if (paint != null && paint.getMaskFilter() != null) throw new UnsupportedOperationException(
            "dextab's Bitmap.extractAlpha takes no mask filter"
        );
        if (offset != null) Arrays.fill(offset, 0, 2, 0);
        return extractAlpha();
    }

    public void reconfigure(int newWidth, int newHeight, Config wanted) {
        checkMutable();
        if ((long) newWidth * newHeight * PixelFormats.bytesPerPixel(wanted) > allocation) {
            throw new IllegalArgumentException("the bitmap is not large enough for that");
        }
        boolean staysOpaque = !hasAlpha && config != Config.RGB_565;
        shape(newWidth, newHeight, wanted);
        if (staysOpaque) hasAlpha = false;
        pixels = null;
        image = null;
        changed(Current.HEAP);
    }

    public void setWidth(int value) {
        reconfigure(value, height, config);
    }

    public void setHeight(int value) {
        reconfigure(width, value, config);
    }

    public void setConfig(Config value) {
        reconfigure(width, height, value);
    }

    public void recycle() {
        isRecycled = true;
        pixels = null;
        image = null;
        snapshot = null;
    }

    public void prepareToDraw() {
        image();
    }

    public boolean isRecycled() {
        return isRecycled;
    }

    public boolean isMutable() {
        return isMutable;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public Config getConfig() {
        return config;
    }

    public int getGenerationId() {
        return generation;
    }

    public byte[] getNinePatchChunk() {
        return ninePatchChunk;
    }

    public int getAllocationByteCount() {
        return allocation;
    }

    public int getDensity() {
        return density;
    }

    public void setDensity(int value) {
        density = value;
    }

    public boolean hasMipMap() {
        return hasMipMap;
    }

    public void setHasMipMap(boolean value) {
        hasMipMap = value;
    }

    public boolean hasAlpha() {
        return hasAlpha;
    }

    public void setHasAlpha(boolean value) {
        boolean wanted = value && config != Config.RGB_565;
        if (wanted == hasAlpha) return;
        pixels();
        hasAlpha = wanted;
        changed(Current.HEAP);
    }

    public boolean isPremultiplied() {
        return hasAlpha && isPremultiplied;
    }

    public void setPremultiplied(boolean value) {
        isPremultiplied = value;
    }

    public ColorSpace getColorSpace() {
        return config == Config.ALPHA_8 ? null : colorSpace;
    }

    public void setColorSpace(ColorSpace space) {
        if (space == null || config == Config.ALPHA_8) throw new IllegalArgumentException("no colour space can be set");
        if (!space.isSrgb()) throw new UnsupportedOperationException("dextab's bitmaps are in sRGB, not " + space);
        colorSpace = space;
    }

    public int getRowBytes() {
        return width * PixelFormats.bytesPerPixel(config);
    }

    public int getByteCount() {
        return getRowBytes() * height;
    }

    private int scaled(int size, int target) {
        return density == 0 || target == 0 ? size : (size * target + density / 2) / density;
    }

    public int getScaledWidth(int target) {
        return scaled(width, target);
    }

    public int getScaledWidth(Canvas canvas) {
        return scaled(width, canvas.getDensity());
    }

    public int getScaledWidth(DisplayMetrics display) {
        return scaled(width, display.densityDpi);
    }

    public int getScaledHeight(int target) {
        return scaled(height, target);
    }

    public int getScaledHeight(Canvas canvas) {
        return scaled(height, canvas.getDensity());
    }

    public int getScaledHeight(DisplayMetrics display) {
        return scaled(height, display.densityDpi);
    }

    private int toPixel(int color) {
        boolean multiplies = hasAlpha && isPremultiplied;
        return PixelFormats.reduce(multiplies ? PixelFormats.premultiply(color) : color, config);
    }

    private int toColor(int pixel) {
        if (!hasAlpha) return pixel | 0xff000000;
        return isPremultiplied ? PixelFormats.unpremultiply(pixel) : pixel;
    }

    private void checkArea(int x, int y, int across, int down) {
        if ((x | y | across | down) < 0 || across > width - x || down > height - y) {
            throw new IllegalArgumentException(
                "%d by %d at %d, %d is not within the bitmap".formatted(across, down, x, y)
            );
        }
    }

    private static void checkArray(int[] colors, int offset, int stride, int across, int down) {
        if (Math.abs(stride) < across) throw new IllegalArgumentException("the stride is less than the width");
        long lastRow = offset + (down - 1L) * stride;
        if (Math.min(offset, lastRow) < 0 || Math.max(offset, lastRow) + across > colors.length) {
            throw new ArrayIndexOutOfBoundsException("the rows do not lie within the array");
        }
    }

    public int getPixel(int x, int y) {
        int[] all = pixels();
        checkReadable();
        checkArea(x, y, 1, 1);
        return toColor(all[y * width + x]);
    }

    public Color getColor(int x, int y) {
        return Color.valueOf(getPixel(x, y));
    }

    public void setPixel(int x, int y, int color) {
        checkMutable();
        checkArea(x, y, 1, 1);
        pixels()[y * width + x] = toPixel(color);
        changed(Current.HEAP);
    }

    public void getPixels(int[] colors, int offset, int stride, int x, int y, int across, int down) {
        int[] all = pixels();
        checkReadable();
        if (across == 0 || down == 0) return;
        checkArea(x, y, across, down);
        checkArray(colors, offset, stride, across, down);
        for (int row = 0; row < down; row++) {
            for (int i = 0; i < across; i++) colors[offset + row * stride + i] = toColor(
                all[(y + row) * width + x + i]
            );
        }
    }

    public void setPixels(int[] colors, int offset, int stride, int x, int y, int across, int down) {
        checkMutable();
        if (across == 0 || down == 0) return;
        checkArea(x, y, across, down);
        checkArray(colors, offset, stride, across, down);
        int[] all = pixels();
        for (int row = 0; row < down; row++) {
            for (int i = 0; i < across; i++) all[(y + row) * width + x + i] = toPixel(
                colors[offset + row * stride + i]
            );
        }
        changed(Current.HEAP);
    }

    public void eraseColor(int color) {
        checkMutable();
        int pixel = toPixel(color);
        pixels = null;
        changed(Current.HEAP);
        if (pixel != 0) Arrays.fill(pixels(), pixel);
    }

    public void eraseColor(long color) {
        eraseColor(Color.toArgb(color));
    }

    /** Returns room for the raw pixels, if a buffer has as much left. */
    private ByteBuffer rawFor(java.nio.Buffer buffer) {
        int unit = buffer instanceof IntBuffer ? 4 : buffer instanceof ShortBuffer ? 2 : 1;
        if (unit == 1 && !(buffer instanceof ByteBuffer)) throw new RuntimeException(
            "the buffer must be of bytes, shorts or ints"
        );
        if ((long) unit * buffer.remaining() < getByteCount()) throw new RuntimeException(
            "the buffer is too small for the pixels"
        );
        return ByteBuffer.allocate(Math.ceilDiv(getByteCount(), unit) * unit).order(ByteOrder.LITTLE_ENDIAN);
    }

    public void copyPixelsToBuffer(java.nio.Buffer buffer) {
        checkReadable();
        ByteBuffer raw = rawFor(buffer);
        for (int pixel : pixels()) PixelFormats.put(raw, pixel, config);
        raw.rewind();
        if (buffer instanceof IntBuffer ints) ints.put(raw.asIntBuffer());
        else if (buffer instanceof ShortBuffer shorts) shorts.put(raw.asShortBuffer());
        else ((ByteBuffer) buffer).put(raw);
    }

    public void copyPixelsFromBuffer(java.nio.Buffer buffer) {
        int[] all = pixels();
        checkReadable();
        ByteBuffer raw = rawFor(buffer);
        while (raw.hasRemaining()) {
            if (buffer instanceof IntBuffer ints) raw.putInt(ints.get());
            else if (buffer instanceof ShortBuffer shorts) raw.putShort(shorts.get());
            else raw.put(((ByteBuffer) buffer).get());
        }
        raw.rewind();
        for (int i = 0; i < all.length; i++) all[i] = PixelFormats.get(raw, config);
        changed(Current.HEAP);
    }

    public boolean sameAs(Bitmap other) {
        checkAlive();
        return (
            other != null && width == other.width && config == other.config && Arrays.equals(pixels(), other.pixels())
        );
    }

    public boolean compress(CompressFormat format, int quality, OutputStream out) {
        checkAlive();
        Objects.requireNonNull(out);
        if (quality < 0 || quality > 100) throw new IllegalArgumentException("quality must be 0..100");
        int codec = switch (format) {
            case JPEG -> Commands.CODEC_JPEG;
            case PNG -> Commands.CODEC_PNG;
            default -> Commands.CODEC_WEBP;
        };
        Buffer question = new Buffer();
        question.begin(Commands.OP_ENCODE).put(multiplied().image()).put(codec).put(quality).end();
        int[] answer = Player.ask(question);
        ByteBuffer file = ByteBuffer.allocate(4 * answer.length).order(ByteOrder.LITTLE_ENDIAN);
        file.asIntBuffer().put(answer);
        try {
            out.write(file.array(), 4, answer[0]);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns this picture with pixels as the player takes them. */
    private Bitmap multiplied() {
        if (hasAlpha && isPremultiplied) return this;
        int[] all = pixels().clone();
        for (int i = 0; i < all.length; i++) all[i] = PixelFormats.premultiply(toColor(all[i]));
        return new Bitmap(width, height, Config.ARGB_8888, all);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        int[] all = pixels();
        out.writeInt(width);
        out.writeInt(height);
        out.writeInt(config.ordinal());
        out.writeIntArray(all);
        out.writeInt(density);
        out.writeBoolean(isMutable);
        out.writeBoolean(hasAlpha);
        out.writeBoolean(isPremultiplied);
    }

    void unpremultiply() {
        int[] all = pixels();
        for (int i = 0; i < all.length; i++) all[i] = toColor(all[i]);
        isPremultiplied = false;
        changed(Current.HEAP);
    }

    /** Takes the place of this bitmap's picture, for a decoder that reuses it. */
    void become(Bitmap other) {
        reconfigure(other.width, other.height, other.config);
        pixels = other.pixels();
        hasAlpha = other.hasAlpha;
        isPremultiplied = other.isPremultiplied;
        density = other.density;
        ninePatchChunk = other.ninePatchChunk;
    }
}
