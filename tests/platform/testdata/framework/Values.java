import android.graphics.Color;
import android.graphics.ColorSpace;
import android.graphics.Matrix;
import android.graphics.Region;
import android.net.Uri;
import android.util.Base64InputStream;
import android.util.Base64OutputStream;
import android.util.Half;
import android.util.Patterns;
import android.util.SparseArray;
import android.util.Xml;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.xml.sax.helpers.DefaultHandler;
import org.xmlpull.v1.XmlPullParser;

class Values {

    //=> {3=c}
    static Object sparseArrayKeepsIndicesThroughRemovals() {
        var array = new SparseArray<String>();
        array.put(1, "a");
        array.put(2, "b");
        array.put(3, "c");
        array.removeAt(0);
        array.removeAt(1);
        return array;
    }

    //=> [u:p, [::1], 8, [a b, c], x y, [x+y, ], f]
    static Object uriParts() {
        Uri uri = Uri.parse("s://u:p@[::1]:8/a%20b//c?q=x+y&q#f");
        return List.of(
            uri.getUserInfo(),
            uri.getHost(),
            uri.getPort(),
            uri.getPathSegments(),
            uri.getQueryParameter("q"),
            uri.getQueryParameters("q"),
            uri.getFragment()
        );
    }

    //=> [true, true, false, true, false]
    static Object patterns() {
        return List.of(
            Patterns.WEB_URL.matcher("https://a.example.com:80/x?y=%20#z").matches(),
            Patterns.WEB_URL.matcher("example.org").matches(),
            Patterns.WEB_URL.matcher("http://example").matches(),
            Patterns.EMAIL_ADDRESS.matcher("a.b+c@d.ef").matches(),
            Patterns.IP_ADDRESS.matcher("1.2.3.256").matches()
        );
    }

    //=> [0.1, 65504.0, Infinity, 5.9604645E-8]
    static Object halves() {
        return List.of(
            Math.round(Half.toFloat(Half.toHalf(0.1f)) * 1000) / 1000f,
            Half.toFloat(Half.toHalf(65519)),
            Half.toFloat(Half.toHalf(65520)),
            Half.toFloat(Half.MIN_VALUE)
        );
    }

    //=> SkRegion((0,0,4,1)(0,1,1,3)(3,1,4,3)(0,3,4,4))
    static Object regionWithAHole() {
        Region region = new Region(0, 0, 4, 4);
        region.op(1, 1, 3, 3, Region.Op.DIFFERENCE);
        return region;
    }

    //=> [0, 0, 10, 0, 8, 5, 2, 5]
    static Object matrixFromFourPoints() {
        float[] points = { 1, 1, 3, 1, 3, 3, 1, 3 };
        Matrix matrix = new Matrix();
        matrix.setPolyToPoly(points, 0, new float[] { 0, 0, 10, 0, 8, 5, 2, 5 }, 0, 4);
        matrix.mapPoints(points);
        return IntStream.range(0, 8)
            .map(i -> Math.round(points[i]))
            .toArray();
    }

    //=> [92, 20, 14]
    static Object redInDisplayP3() {
        Color red = Color.valueOf(Color.RED).convert(ColorSpace.get(ColorSpace.Named.DISPLAY_P3));
        return IntStream.range(0, 3)
            .map(i -> Math.round(100 * red.getComponent(i)))
            .toArray();
    }

    //=> true
    static Object base64Streams() throws Exception {
        byte[] data = new byte[5000];
        new Random(1).nextBytes(data);
        var text = new ByteArrayOutputStream();
        try (var out = new Base64OutputStream(text, 0)) {
            out.write(data);
        }
        byte[] read = new Base64InputStream(new ByteArrayInputStream(text.toByteArray()), 0).readAllBytes();
        return Arrays.equals(text.toByteArray(), android.util.Base64.encode(data, 0)) && Arrays.equals(read, data);
    }

    //=> [<{urn:n}a x=1&2, T<é, <{}b, /b, /a]
    static Object pullParser() throws Exception {
        XmlPullParser parser = Xml.newPullParser();
        parser.setInput(
            new StringReader(
                "\ufeff<?xml version='1.0'?>\r\n" +
                    "<n:a xmlns:n='urn:n' x='1&amp;2'>T<!--c--><![CDATA[<]]>&#233;<b/></n:a>\n"
            )
        );
        List<String> events = new ArrayList<>();
        while (parser.next() != XmlPullParser.END_DOCUMENT) {
            String attribute = parser.getAttributeCount() > 0 ? " x=" + parser.getAttributeValue(null, "x") : "";
            events.add(
                switch (parser.getEventType()) {
                    case XmlPullParser.START_TAG -> "<{" + parser.getNamespace() + "}" + parser.getName() + attribute;
                    case XmlPullParser.END_TAG -> "/" + parser.getName();
                    default -> parser.getText();
                }
            );
        }
        return events;
    }

    //=> !expected: /a read: b
    static void pullParserRefusesAWrongEndTag() throws Exception {
        Xml.parse("<a></b>", new DefaultHandler());
    }
}
