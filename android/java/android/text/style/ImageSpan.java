package android.text.style;

import android.content.Context;
import android.graphics.Bitmap;
import android.graphics.drawable.BitmapDrawable;
import android.graphics.drawable.Drawable;
import android.net.Uri;
import android.util.Log;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

public class ImageSpan extends DynamicDrawableSpan {

    private final Supplier<Drawable> loader;
    private final String source;

    private ImageSpan(int alignment, String source, Supplier<Drawable> loader) {
        super(alignment);
        this.source = source;
        this.loader = loader;
    }

    public ImageSpan(Drawable drawable) {
        this(drawable, ALIGN_BOTTOM);
    }

    public ImageSpan(Drawable drawable, int alignment) {
        this(drawable, null, alignment);
    }

    public ImageSpan(Drawable drawable, String source) {
        this(drawable, source, ALIGN_BOTTOM);
    }

    public ImageSpan(Drawable drawable, String source, int alignment) {
        this(alignment, source, () -> drawable);
    }

    public ImageSpan(Bitmap bitmap) {
        this(bitmap, ALIGN_BOTTOM);
    }

    public ImageSpan(Bitmap bitmap, int alignment) {
        this(null, bitmap, alignment);
    }

    public ImageSpan(Context context, Bitmap bitmap) {
        this(context, bitmap, ALIGN_BOTTOM);
    }

    public ImageSpan(Context context, Bitmap bitmap, int alignment) {
        this(sized(new BitmapDrawable(context == null ? null : context.getResources(), bitmap)), alignment);
    }

    public ImageSpan(Context context, Uri uri) {
        this(context, uri, ALIGN_BOTTOM);
    }

    public ImageSpan(Context context, Uri uri, int alignment) {
        this(alignment, uri.toString(), () -> load(context, uri));
    }

    public ImageSpan(Context context, int id) {
        this(context, id, ALIGN_BOTTOM);
    }

    public ImageSpan(Context context, int id, int alignment) {
        this(alignment, null, () -> load(context, id));
    }

    private static Drawable sized(Drawable drawable) {
        drawable.setBounds(0, 0, Math.max(drawable.getIntrinsicWidth(), 0), Math.max(drawable.getIntrinsicHeight(), 0));
        return drawable;
    }

    private static Drawable load(Context context, Uri uri) {
        try (InputStream in = context.getContentResolver().openInputStream(uri)) {
            return sized(new BitmapDrawable(context.getResources(), in));
        } catch (IOException | RuntimeException e) {
            Log.e("ImageSpan", "Failed to load content " + uri, e);
            return null;
        }
    }

    private static Drawable load(Context context, int id) {
        try {
            return sized(context.getDrawable(id));
        } catch (RuntimeException e) {
            Log.e("ImageSpan", "Unable to find resource: " + id);
            return null;
        }
    }

    @Override
    public Drawable getDrawable() {
        return loader.get();
    }

    public String getSource() {
        return source;
    }
}
