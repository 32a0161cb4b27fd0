import android.graphics.*;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Consumer;

public class Drawing {

    static Paint paint(int color) {
        Paint paint = new Paint();
        paint.setColor(color);
        return paint;
    }

    static Bitmap draw(int width, int height, Consumer<Canvas> drawing) {
        Bitmap bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
        drawing.accept(new Canvas(bitmap));
        return bitmap;
    }

    static String row(Bitmap bitmap) {
        StringJoiner pixels = new StringJoiner(" ");
        for (int x = 0; x < bitmap.getWidth(); x++) pixels.add(Integer.toHexString(bitmap.getPixel(x, 0)));
        return pixels.toString();
    }

    //=> 80ff0000 ffff0000 0 ffff0000
    static Object edgesAreSmoothAndClipsCutHoles() {
        return row(
            draw(4, 1, canvas -> {
                canvas.clipOutRect(2, 0, 3, 1);
                canvas.drawRect(0.5f, 0, 4, 1, paint(Color.RED));
            })
        );
    }

    //=> ff0000ff ff00ff00 ffff0000
    static Object drawingAndSettingPixelsKeepTheirOrder() {
        Bitmap bitmap = Bitmap.createBitmap(3, 1, Bitmap.Config.ARGB_8888);
        Canvas canvas = new Canvas(bitmap);
        canvas.drawColor(Color.BLUE);
        canvas.clipRect(2, 0, 3, 1);
        bitmap.setPixel(1, 0, Color.GREEN);
        canvas.drawColor(Color.RED);
        return row(bitmap);
    }

    //=> ff404040 ffbfbfbf ffbfbfbf ff404040
    static Object gradientsTile() {
        Paint paint = new Paint();
        paint.setShader(new LinearGradient(0, 0, 2, 0, Color.BLACK, Color.WHITE, Shader.TileMode.MIRROR));
        return row(draw(4, 1, canvas -> canvas.drawPaint(paint)));
    }

    //=> ffff0000 ffff0000 0 ffff0000 ffff0000
    static Object linesAreDashed() {
        Paint paint = paint(Color.RED);
        paint.setPathEffect(new DashPathEffect(new float[] { 2, 1 }, 0));
        return row(draw(5, 1, canvas -> canvas.drawLine(0, 0.5f, 5, 0.5f, paint)));
    }

    //=> ff7f7fff ffffffff
    static Object aLayerIsBlendedAsOnePicture() {
        return row(
            draw(2, 1, canvas -> {
                canvas.drawColor(Color.WHITE);
                canvas.saveLayerAlpha(0, 0, 1, 1, 128);
                canvas.drawColor(Color.RED);
                canvas.drawColor(Color.BLUE);
                canvas.restore();
            })
        );
    }

    //=> ffff0000 0 0, 0 0 80ff0000
    static Object aNodeMovesWithoutRecordingItsParentAgain() {
        RenderNode child = new RenderNode("child");
        child.setPosition(0, 0, 1, 1);
        child.beginRecording().drawColor(Color.RED);
        child.endRecording();
        RenderNode parent = new RenderNode("parent");
        parent.setPosition(0, 0, 3, 1);
        parent.beginRecording().drawRenderNode(child);
        parent.endRecording();
        String before = row(draw(3, 1, canvas -> canvas.drawRenderNode(parent)));
        child.setTranslationX(2);
        child.setAlpha(0.5f);
        return before + ", " + row(draw(3, 1, canvas -> canvas.drawRenderNode(parent)));
    }

    //=> ffff0000
    static Object aPictureKeepsABitmapAsItWas() {
        Bitmap bitmap = draw(1, 1, canvas -> canvas.drawColor(Color.RED));
        Picture picture = new Picture();
        picture.beginRecording(1, 1).drawBitmap(bitmap, 0, 0, null);
        bitmap.eraseColor(Color.BLUE);
        return row(draw(1, 1, picture::draw));
    }

    //=> ffff0000 ff00ff00 ff00ff00 ff00ff00 ff0000ff
    static Object aNinePatchStretchesItsMiddle() {
        Bitmap bitmap = Bitmap.createBitmap(
            new int[] { Color.RED, Color.GREEN, Color.BLUE },
            3,
            1,
            Bitmap.Config.ARGB_8888
        );
        byte[] chunk = new byte[40];
        chunk[1] = 2;
        chunk[32] = 1;
        chunk[36] = 2;
        return row(draw(5, 1, canvas -> new NinePatch(bitmap, chunk).draw(canvas, new Rect(0, 0, 5, 1))));
    }

    //=> ff102030 80ff0000, ff102030 80ff0000, null
    static Object filesAreWrittenAndRead() {
        Bitmap bitmap = Bitmap.createBitmap(new int[] { 0xff102030, 0x80ff0000 }, 2, 1, Bitmap.Config.ARGB_8888);
        String result = "";
        for (Bitmap.CompressFormat format : Arrays.asList(
            Bitmap.CompressFormat.PNG,
            Bitmap.CompressFormat.WEBP_LOSSLESS
        )) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            bitmap.compress(format, 100, file);
            result += row(BitmapFactory.decodeByteArray(file.toByteArray(), 0, file.size())) + ", ";
        }
        return result + BitmapFactory.decodeByteArray(new byte[9], 0, 9);
    }

    //=> !a bitmap of 30000 by 30000 is too large
    static Object aHugeImageIsRefusedByItsHeader() {
        byte[] gif = ByteBuffer.allocate(13).put("GIF89a".getBytes()).putInt(0x30753075).array();
        return BitmapFactory.decodeByteArray(gif, 0, gif.length);
    }

    //=> -1900 500 1461 3687 2
    static Object textHasTheMetricsOfItsFont() {
        Paint paint = new Paint();
        paint.setTextSize(2048);
        Paint.FontMetricsInt metrics = paint.getFontMetricsInt();
        int width = Math.round(paint.measureText("H"));
        paint.setTypeface(Typeface.MONOSPACE);
        int fitting = paint.breakText("iii", true, 3000, null);
        return (
            metrics.ascent +
            " " +
            metrics.descent +
            " " +
            width +
            " " +
            Math.round(paint.measureText("iWi")) +
            " " +
            fitting
        );
    }

    //=> true RectF(0.0, 0.0, 15.0, 10.0) 50.0
    static Object pathsAreCombined() {
        Path left = new Path();
        left.addRect(0, 0, 10, 10, Path.Direction.CW);
        Path right = new Path();
        right.addRect(5, 0, 15, 10, Path.Direction.CCW);
        left.op(right, Path.Op.UNION);
        RectF bounds = new RectF();
        return left.isRect(bounds) + " " + bounds + " " + new PathMeasure(left, false).getLength();
    }

    //=> ffbf0040 ff4000bf
    static Object verticesMixTheirColours() {
        float[] places = { 0, 0, 0, 1, 2, 0, 2, 1 };
        int[] colors = { Color.RED, Color.RED, Color.BLUE, Color.BLUE };
        return row(
            draw(2, 1, canvas ->
                canvas.drawVertices(
                    Canvas.VertexMode.TRIANGLE_STRIP,
                    8,
                    places,
                    0,
                    null,
                    0,
                    colors,
                    0,
                    null,
                    0,
                    0,
                    new Paint()
                )
            )
        );
    }

    //=> ff0000ff ffff0000
    static Object aMeshCanMirrorABitmap() {
        Bitmap bitmap = Bitmap.createBitmap(new int[] { Color.RED, Color.BLUE }, 2, 1, Bitmap.Config.ARGB_8888);
        float[] places = { 2, 0, 0, 0, 2, 1, 0, 1 };
        return row(draw(2, 1, canvas -> canvas.drawBitmapMesh(bitmap, 1, 1, places, 0, null, 0, null)));
    }

    //=> Rect(0, 0 - 10, 20) true false
    static Object aRegionFollowsAPath() {
        Path disc = new Path();
        disc.addCircle(10, 10, 10, Path.Direction.CW);
        Region half = new Region();
        half.setPath(disc, new Region(0, 0, 10, 99));
        return half.getBounds() + " " + half.contains(4, 4) + " " + half.contains(1, 1);
    }

    //=> ff00ff00
    static Object droppedBitmapsAreFreedInThePlayer() {
        Bitmap kept = draw(1, 1, canvas -> canvas.drawColor(Color.GREEN));
        for (int i = 0; i < 16; i++) {
            // a gigabyte in all
            Bitmap.createBitmap(4096, 4096, Bitmap.Config.ARGB_8888).prepareToDraw();
        }
        return row(kept);
    }

    //=> !nested more than 256 deep
    static Object aNodeThatDrawsItselfIsRefused() {
        RenderNode node = new RenderNode("loop");
        node.setPosition(0, 0, 1, 1);
        node.beginRecording().drawRenderNode(node);
        node.endRecording();
        return row(draw(1, 1, canvas -> canvas.drawRenderNode(node)));
    }

    //=> closed
    static Object thePlayerIsClosedToReflection() throws Exception {
        Method play = Class.forName("android.internal.screen.Player").getDeclaredMethod("play", int[].class, int.class);
        return play.trySetAccessible() ? "open" : "closed";
    }

    //=> !cannot draw: object
    static Object aForgedBitmapReachesNothing() throws Exception {
        Bitmap small = draw(1, 1, canvas -> canvas.drawColor(Color.RED));
        java.lang.reflect.Field image = Bitmap.class.getDeclaredField("image");
        image.setAccessible(true);
        java.lang.reflect.Field handle = RenderNode.class.getDeclaredField("handle");
        handle.setAccessible(true);
        image.set(small, handle.get(new RenderNode("no image")));
        return small.getPixel(0, 0);
    }
}
