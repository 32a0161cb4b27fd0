package android.graphics;

/** Draws a mesh. Each triangle is filled with a shader that is mapped onto it from a unit triangle. */
final class Triangles {

    private final float[] places;
    /** These two may be null. */
    private final float[] textures;
    private final int[] colors;

    Triangles(float[] places, float[] textures, int[] colors) {
        this.places = places;
        this.textures = textures;
        this.colors = colors;
    }

    /** Copies a part of an array that may be null. */
    static float[] part(float[] values, int offset, int count) {
        if (values == null) return null;
        float[] copy = new float[count];
        System.arraycopy(values, offset, copy, 0, count);
        return copy;
    }

    static int[] part(int[] values, int offset, int count) {
        if (values == null) return null;
        int[] copy = new int[count];
        System.arraycopy(values, offset, copy, 0, count);
        return copy;
    }

    /** Returns the matrix that takes (0, 0), (1, 0) and (0, 1) to three points. */
    private static Matrix fromUnit(float[] points, int a, int b, int c) {
        float x = points[2 * a];
        float y = points[2 * a + 1];
        Matrix matrix = new Matrix();
        matrix.setValues(new float[] {
            points[2 * b] - x,
            points[2 * c] - x,
            x,
            points[2 * b + 1] - y,
            points[2 * c + 1] - y,
            y,
            0,
            0,
            1
        });
        return matrix;
    }

    /** A corner's colour fades out towards the opposite side. The three add up to a smooth mix. */
    private Shader fade(int corner, float x, float y, float sideX, float sideY) {
        return new LinearGradient(x, y, sideX, sideY, colors[corner], colors[corner] & 0xffffff, Shader.TileMode.CLAMP);
    }

    void draw(Canvas canvas, Paint paint, Shader texture, int a, int b, int c) {
        if (Math.max(a, Math.max(b, c)) >= places.length / 2) return;
        Matrix place = fromUnit(places, a, b, c);
        Shader shader = texture;
        if (texture != null && textures != null) {
            Matrix mapping = new Matrix();
            if (!fromUnit(textures, a, b, c).invert(mapping)) return;
            mapping.postConcat(place);
            shader = new ComposeShader(texture, texture, BlendMode.SRC); // The texture's own matrix must stay.
            shader.setLocalMatrix(mapping);
        }
        if (colors != null) {
            Shader two = new ComposeShader(fade(b, 1, 0, 0, 0), fade(c, 0, 1, 0, 0), BlendMode.PLUS);
            Shader mix = new ComposeShader(fade(a, 0, 0, 0.5f, 0.5f), two, BlendMode.PLUS);
            mix.setLocalMatrix(place);
            shader = shader == null ? mix : new ComposeShader(mix, shader, BlendMode.MODULATE);
        }
        Path triangle = new Path();
        triangle.moveTo(places[2 * a], places[2 * a + 1]);
        triangle.lineTo(places[2 * b], places[2 * b + 1]);
        triangle.lineTo(places[2 * c], places[2 * c + 1]);
        Paint sharp = paint == null ? new Paint() : new Paint(paint);
        sharp.setAntiAlias(false); // Smooth edges would show as seams.
        canvas.fill(triangle, sharp, shader);
    }

    void draw(Canvas canvas, Paint paint, Canvas.VertexMode mode, int[] order) {
        int step = mode == Canvas.VertexMode.TRIANGLES ? 3 : 1;
        for (int i = 2; i < order.length; i += step) {
            int first = mode == Canvas.VertexMode.TRIANGLE_FAN ? 0 : i - 2;
            draw(canvas, paint, paint.getShader(), order[first], order[i - 1], order[i]);
        }
    }

    static void drawGrid(
        Canvas canvas,
        Paint paint,
        Bitmap image,
        int columns,
        int rows,
        float[] places,
        int[] colors
    ) {
        int stride = columns + 1;
        float[] textures = new float[places.length];
        for (int i = 0; i < textures.length / 2; i++) {
            textures[2 * i] = ((float) image.getWidth() * (i % stride)) / columns;
            textures[2 * i + 1] = ((float) image.getHeight() * (i / stride)) / rows;
        }
        Triangles mesh = new Triangles(places, textures, colors);
        Shader texture = new BitmapShader(image, Shader.TileMode.CLAMP, Shader.TileMode.CLAMP);
        for (int i = 0; i < rows * stride; i++) {
            if (i % stride == columns) continue;
            mesh.draw(canvas, paint, texture, i, i + stride, i + stride + 1);
            mesh.draw(canvas, paint, texture, i, i + stride + 1, i + 1);
        }
    }
}
