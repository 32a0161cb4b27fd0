package android.content.res;

import android.internal.res.Tables;
import android.util.TypedValue;

/** Reads the values that {@link Tables} returns. */
final class Values {

    private Values() {}

    static boolean isInteger(int type) {
        return type >= TypedValue.TYPE_FIRST_INT && type <= TypedValue.TYPE_LAST_INT;
    }

    /** Fills in the value that has an index among some. The parser is needed for a string that stands in its XML. */
    static TypedValue unpack(int[] words, int index, CompiledXml parser, TypedValue out) {
        int at = index * Tables.WORDS;
        out.type = words[at + Tables.TYPE];
        out.data = words[at + Tables.DATA];
        out.assetCookie = words[at + Tables.COOKIE];
        out.resourceId = words[at + Tables.RESOURCE];
        out.changingConfigurations = words[at + Tables.CHANGES];
        out.density = words[at + Tables.DENSITY];
        out.string = null;
        if (out.type == TypedValue.TYPE_STRING) out.string =
            out.assetCookie == Tables.IN_XML ? parser.string(out.data) : Texts.get(out.assetCookie, out.data);
        return out;
    }

    static TypedValue unpack(int[] words, int index) {
        return unpack(words, index, null, new TypedValue());
    }

    /** Reads a whole number as Android does in XML: in decimal, in octal after 0, or in hexadecimal after 0x or #. */
    static int parseInt(CharSequence text, int defaultValue) {
        return text == null || text.length() == 0 ? defaultValue : Integer.decode(text.toString());
    }
}
