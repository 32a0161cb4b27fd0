import android.graphics.*;
import java.io.ByteArrayOutputStream;
import java.util.Base64;

/** Draws one picture with each kind of command, and prints it as a PNG in base 64. */
public class Scenes {

    static final int CELL = 120;
    static final int[] COLORS = { Color.RED, Color.YELLOW, Color.BLUE };

    public static void main(String[] args) {
        Bitmap bitmap = Bitmap.createBitmap(4 * CELL, 3 * CELL, Bitmap.Config.ARGB_8888);
        Canvas canvas = new Canvas(bitmap);
        canvas.drawColor(Color.WHITE);
        for (int i = 0; i < 12; i++) {
            canvas.save();
            canvas.translate((i % 4) * CELL, (i / 4) * CELL);
            canvas.clipRect(0, 0, CELL, CELL);
            Paint paint = new Paint();
            paint.setColor(0xff3366cc);
            draw(i, canvas, paint);
            canvas.restore();
        }
        System.out.print(Base64.getEncoder().encodeToString(png(bitmap)));
    }

    static byte[] png(Bitmap bitmap) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        bitmap.compress(Bitmap.CompressFormat.PNG, 100, file);
        return file.toByteArray();
    }

    static Path star() {
        Path star = new Path();
        star.moveTo(60, 15);
        for (int i = 1; i < 5; i++) {
            star.lineTo(60 + 45 * (float) Math.sin(i * 0.8 * Math.PI), 60 - 45 * (float) Math.cos(i * 0.8 * Math.PI));
        }
        star.close();
        return star;
    }

    static void draw(int scene, Canvas canvas, Paint paint) {
        switch (scene) {
            case 0 -> {
                Path star = star();
                star.setFillType(Path.FillType.EVEN_ODD);
                canvas.drawPath(star, paint);
                paint.setTextSize(30);
                paint.setStyle(Paint.Style.STROKE);
                paint.setStrokeWidth(1);
                canvas.drawText("Bg", 2, 26, paint);
            }
            case 1 -> strokes(canvas, paint);
            case 2 -> gradients(canvas, paint);
            case 3 -> text(canvas, paint);
            case 4 -> images(canvas, paint);
            case 5 -> nodes(canvas);
            case 6 -> {
                paint.setShadowLayer(6, 4, 4, 0x80000000);
                canvas.drawRoundRect(10, 10, 70, 60, 12, 12, paint);
                paint.clearShadowLayer();
                paint.setMaskFilter(new BlurMaskFilter(8, BlurMaskFilter.Blur.OUTER));
                canvas.drawCircle(85, 90, 16, paint);
            }
            case 7 -> {
                canvas.clipOutPath(star());
                canvas.rotate(20, 60, 60);
                canvas.drawOval(5, 25, 115, 95, paint);
            }
            case 8 -> blends(canvas, paint);
            case 9 -> {
                Path disc = new Path();
                disc.addCircle(60, 60, 28, Path.Direction.CW);
                disc.op(star(), Path.Op.UNION);
                paint.setStyle(Paint.Style.STROKE);
                paint.setStrokeWidth(3);
                canvas.drawPath(disc, paint);
            }
            case 10 -> {
                Path arc = new Path();
                arc.addArc(20, 25, 100, 105, 170, 200);
                paint.setTextSize(18);
                canvas.drawTextOnPath("Along a path", arc, 0, 0, paint);
                paint.setStyle(Paint.Style.STROKE);
                paint.setStrokeWidth(4);
                paint.setStrokeCap(Paint.Cap.ROUND);
                paint.setPathEffect(new DashPathEffect(new float[] { 10, 8 }, 0));
                canvas.drawCircle(60, 70, 28, paint);
            }
            default -> {
                Shader colors = new SweepGradient(60, 60, COLORS, null);
                Shader fade = new RadialGradient(60, 60, 55, Color.BLACK, 0, Shader.TileMode.CLAMP);
                paint.setShader(new ComposeShader(colors, fade, BlendMode.DST_IN));
                canvas.drawPaint(paint);
            }
        }
    }

    static void strokes(Canvas canvas, Paint paint) {
        paint.setStyle(Paint.Style.STROKE);
        paint.setStrokeWidth(10);
        for (int i = 0; i < 3; i++) {
            Path path = new Path();
            path.moveTo(15, 35 + 35 * i);
            path.rLineTo(25, -20);
            path.rLineTo(15, 20);
            path.rQuadTo(25, -35, 50, 0);
            paint.setStrokeCap(Paint.Cap.values()[i]);
            paint.setStrokeJoin(Paint.Join.values()[i]);
            canvas.drawPath(path, paint);
        }
    }

    static void gradients(Canvas canvas, Paint paint) {
        paint.setShader(new LinearGradient(10, 0, 40, 10, COLORS, null, Shader.TileMode.MIRROR));
        canvas.drawRect(5, 5, 115, 55, paint);
        paint.setShader(new RadialGradient(30, 88, 25, COLORS, null, Shader.TileMode.CLAMP));
        canvas.drawRect(5, 60, 58, 115, paint);
        paint.setShader(new SweepGradient(88, 88, COLORS, null));
        canvas.drawArc(62, 62, 114, 114, 30, 300, true, paint);
    }

    static void text(Canvas canvas, Paint paint) {
        Typeface[] faces = {
            Typeface.DEFAULT,
            Typeface.DEFAULT_BOLD,
            Typeface.create("serif", Typeface.ITALIC),
            Typeface.MONOSPACE
        };
        paint.setTextSize(18);
        paint.setTextAlign(Paint.Align.RIGHT);
        for (int i = 0; i < faces.length; i++) {
            paint.setTypeface(faces[i]);
            paint.setUnderlineText(i == 0);
            paint.setLetterSpacing(i == 1 ? 0.05f : 0);
            canvas.drawText("AVé office", 115, 24 + 27 * i, paint);
        }
    }

    static void images(Canvas canvas, Paint paint) {
        int[] colors = { Color.RED, Color.GREEN, 0x800000ff, Color.YELLOW };
        byte[] file = png(Bitmap.createBitmap(colors, 2, 2, Bitmap.Config.ARGB_8888));
        Bitmap tiny = BitmapFactory.decodeByteArray(file, 0, file.length);
        canvas.drawBitmap(tiny, null, new Rect(5, 5, 55, 55), paint);
        Bitmap large = Bitmap.createScaledBitmap(tiny, 20, 20, false);
        paint.setShader(new BitmapShader(large, Shader.TileMode.REPEAT, Shader.TileMode.MIRROR));
        canvas.drawCircle(88, 32, 28, paint);
        ColorMatrix grey = new ColorMatrix();
        grey.setSaturation(0);
        paint.setColorFilter(new ColorMatrixColorFilter(grey));
        canvas.drawRect(5, 65, 55, 115, paint);
        paint.setColorFilter(new PorterDuffColorFilter(Color.MAGENTA, PorterDuff.Mode.SRC_IN));
        canvas.drawBitmap(large, 75, 80, paint);
    }

    static void nodes(Canvas canvas) {
        RenderNode parent = new RenderNode("parent");
        parent.setPosition(0, 0, CELL, CELL);
        Canvas children = parent.beginRecording();
        children.enableZ();
        for (int i = 0; i < 2; i++) {
            RenderNode card = new RenderNode("card");
            card.setPosition(12 + 35 * i, 12 + 35 * i, 72 + 35 * i, 62 + 35 * i);
            Outline outline = new Outline();
            outline.setRoundRect(0, 0, 60, 50, 10);
            outline.setAlpha(1);
            card.setOutline(outline);
            card.setClipToOutline(true);
            card.setElevation(8 - 4 * i);
            card.setRotationZ(15 * i);
            card.setAlpha(1 - 0.3f * i);
            card.beginRecording().drawColor(COLORS[1 - i]);
            card.endRecording();
            children.drawRenderNode(card);
        }
        children.disableZ();
        parent.endRecording();
        canvas.drawRenderNode(parent);
    }

    static void blends(Canvas canvas, Paint paint) {
        for (BlendMode mode : BlendMode.values()) {
            int x = (mode.ordinal() % 6) * 20;
            int y = (mode.ordinal() / 6) * 24;
            canvas.saveLayer(x, y, x + 20, y + 24, null);
            paint.setBlendMode(null);
            paint.setColor(0xffe91e63);
            canvas.drawRect(x + 1, y + 1, x + 13, y + 15, paint);
            paint.setBlendMode(mode);
            paint.setColor(0xc02196f3);
            canvas.drawRect(x + 6, y + 7, x + 19, y + 22, paint);
            canvas.restore();
        }
    }
}
