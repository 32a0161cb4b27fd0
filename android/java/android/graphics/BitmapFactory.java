package android.graphics;

import android.content.res.Resources;
import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import android.internal.screen.Player;
import android.util.DisplayMetrics;
import android.util.TypedValue;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

public class BitmapFactory {

    /** By the number of the codec. */
    private static final String[] TYPES = { null, "image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp" };
    private static final int FIRST_PIXEL = 3;

    public static class Options {

        public Bitmap inBitmap;
        public int inDensity;
        public boolean inDither;
        public boolean inInputShareable;
        public boolean inJustDecodeBounds;
        public boolean inMutable;
        public boolean inPreferQualityOverSpeed;
        public ColorSpace inPreferredColorSpace;
        public Bitmap.Config inPreferredConfig = Bitmap.Config.ARGB_8888;
        public boolean inPremultiplied = true;
        public boolean inPurgeable;
        public int inSampleSize;
        public boolean inScaled = true;
        public int inScreenDensity;
        public int inTargetDensity;
        public byte[] inTempStorage;
        public boolean mCancel;
        public ColorSpace outColorSpace;
        public Bitmap.Config outConfig;
        public int outHeight;
        public String outMimeType;
        public int outWidth;

        public void requestCancelDecode() {
            mCancel = true;
        }

        private boolean scales() {
            return inScaled && inDensity != 0 && inTargetDensity != 0 && inDensity != inScreenDensity;
        }
    }

    public static Bitmap decodeByteArray(byte[] data, int offset, int length) {
        return decodeByteArray(data, offset, length, null);
    }

    public static Bitmap decodeByteArray(byte[] data, int offset, int length, Options options) {
        if ((offset | length) < 0 || length > data.length - offset) throw new ArrayIndexOutOfBoundsException(
            length + " bytes from " + offset
        );
        return decode(Arrays.copyOfRange(data, offset, offset + length), null, options);
    }

    public static Bitmap decodeStream(InputStream in) {
        return decodeStream(in, null, null);
    }

    public static Bitmap decodeStream(InputStream in, Rect padding, Options options) {
        try {
            return in == null ? null : decode(in.readAllBytes(), padding, options);
        } catch (IOException e) {
            return null;
        }
    }

    public static Bitmap decodeFile(String path) {
        return decodeFile(path, null);
    }

    public static Bitmap decodeFile(String path, Options options) {
        if (path == null) return null;
        try (InputStream in = new FileInputStream(path)) {
            return decodeStream(in, null, options);
        } catch (IOException e) {
            return null;
        }
    }

    public static Bitmap decodeFileDescriptor(FileDescriptor descriptor) {
        return decodeFileDescriptor(descriptor, null, null);
    }

    public static Bitmap decodeFileDescriptor(FileDescriptor descriptor, Rect padding, Options options) {
        FileInputStream in = new FileInputStream(descriptor);
        try {
            long position = in.getChannel().position();
            byte[] file = in.readAllBytes();
            in.getChannel().position(position);
            return decode(file, padding, options);
        } catch (IOException e) {
            return null;
        }
    }

    public static Bitmap decodeResource(Resources resources, int id) {
        return decodeResource(resources, id, null);
    }

    public static Bitmap decodeResource(Resources resources, int id, Options options) {
        TypedValue value = new TypedValue();
        try (InputStream in = resources.openRawResource(id, value)) {
            return decodeResourceStream(resources, value, in, null, options);
        } catch (IOException | Resources.NotFoundException e) {
            return null;
        }
    }

    public static Bitmap decodeResourceStream(
        Resources resources,
        TypedValue value,
        InputStream in,
        Rect padding,
        Options given
    ) {
        Options options = given == null ? new Options() : given;
        if (options.inDensity == 0 && value != null && value.density != TypedValue.DENSITY_NONE) {
            options.inDensity =
                value.density == TypedValue.DENSITY_DEFAULT ? DisplayMetrics.DENSITY_DEFAULT : value.density;
        }
        if (options.inTargetDensity == 0 && resources != null) options.inTargetDensity = resources
            .getDisplayMetrics()
            .densityDpi;
        return decodeStream(in, padding, options);
    }

    private static int[] ask(byte[] file, boolean wantsPixels) {
        Buffer question = new Buffer();
        question.begin(Commands.OP_DECODE).put(wantsPixels).putBytes(file).end();
        return Player.ask(question);
    }

    private static Bitmap decode(byte[] file, Rect padding, Options given) {
        Options options = given == null ? new Options() : given;
        if (
            options.inMutable && options.inPreferredConfig == Bitmap.Config.HARDWARE
        ) throw new IllegalArgumentException("a HARDWARE bitmap cannot be mutable");
        int[] header = ask(file, false);
        options.outMimeType = TYPES[header[0]];
        options.outWidth = -1;
        options.outHeight = -1;
        if (header[0] == Commands.CODEC_NONE) return failed(options);
        int sample = Integer.highestOneBit(Math.max(options.inSampleSize, 1));
        float scale = options.scales() ? (float) options.inTargetDensity / options.inDensity : 1;
        options.outWidth = Math.max(header[1] / sample, 1);
        options.outHeight = Math.max(header[2] / sample, 1);
        options.outConfig = Bitmap.Config.ARGB_8888;
        options.outColorSpace = ColorSpace.get(ColorSpace.Named.SRGB);
        if (options.inJustDecodeBounds) return null;
        Bitmap.checkSize(header[1], header[2]);
        int[] answer = ask(file, true);
        if (answer[0] == Commands.CODEC_NONE) return failed(options);
        Bitmap bitmap = build(answer, sample, scale, options);
        if (padding != null) padding.set(-1, -1, -1, -1);
        if (header[0] == Commands.CODEC_PNG) bitmap.ninePatchChunk = NinePatch.chunkOf(file, scale / sample, padding);
        if (options.inDensity != 0) bitmap.setDensity(options.scales() ? options.inTargetDensity : options.inDensity);
        if (options.inBitmap == null || !options.inBitmap.isMutable()) return bitmap;
        options.inBitmap.become(bitmap);
        return options.inBitmap;
    }

    private static Bitmap failed(Options options) {
        if (options.inBitmap != null) throw new IllegalArgumentException("nothing could be decoded into the bitmap");
        return null;
    }

    private static Bitmap build(int[] answer, int sample, float scale, Options options) {
        int[] pixels = Arrays.copyOfRange(answer, FIRST_PIXEL, answer.length);
        int common = -1;
        for (int pixel : pixels) common &= pixel;
        boolean isOpaque = common >>> 24 == 255;
        Bitmap bitmap = new Bitmap(answer[1], answer[2], Bitmap.Config.ARGB_8888, pixels);
        boolean staysStraight = !options.inPremultiplied && sample == 1 && scale == 1;
        if (staysStraight) bitmap.setPremultiplied(false);
        for (int i = 0; !isOpaque && !staysStraight && i < pixels.length; i++) pixels[i] = PixelFormats.premultiply(
            pixels[i]
        );
        for (int rest = sample; rest > 1; rest /= 2) {
            // By halves, so that every pixel counts.
            bitmap = Bitmap.createScaledBitmap(
                bitmap,
                Math.max(bitmap.getWidth() / 2, 1),
                Math.max(bitmap.getHeight() / 2, 1),
                true
            );
        }
        options.outWidth = Math.max(Math.round(bitmap.getWidth() * scale), 1);
        options.outHeight = Math.max(Math.round(bitmap.getHeight() * scale), 1);
        bitmap = Bitmap.createScaledBitmap(bitmap, options.outWidth, options.outHeight, true);
        bitmap.setHasAlpha(!isOpaque);
        Bitmap.Config wanted = options.inPreferredConfig;
        if (wanted == Bitmap.Config.HARDWARE || (wanted == Bitmap.Config.RGB_565 && isOpaque)) bitmap = bitmap.copy(
            wanted,
            false
        );
        if (!options.inPremultiplied && !isOpaque) bitmap.unpremultiply();
        bitmap.isMutable = options.inMutable;
        options.outConfig = bitmap.getConfig();
        return bitmap;
    }
}
