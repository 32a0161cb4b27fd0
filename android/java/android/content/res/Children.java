package android.content.res;

import java.io.IOException;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Walks the children of an XML element. */
final class Children {

    private Children() {}

    /** Moves to the next child of the element that has a depth. At that element's end, it returns false. */
    static boolean next(XmlPullParser parser, int depth) throws XmlPullParserException, IOException {
        while (true) {
            int event = parser.next();
            if (event == XmlPullParser.START_TAG && parser.getDepth() == depth + 1) return true;
            if (
                event == XmlPullParser.END_DOCUMENT || (event == XmlPullParser.END_TAG && parser.getDepth() <= depth)
            ) return false;
        }
    }
}
