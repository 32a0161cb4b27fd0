package android.content.res;

import android.R;
import android.graphics.Color;
import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.AttributeSet;
import android.util.StateSet;
import android.util.TypedValue;
import android.util.Xml;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Colours, each for the views that are in some states. The first that matches counts. */
public class ColorStateList implements Parcelable {

    public static final Creator<ColorStateList> CREATOR = new SimpleCreator<>(
        ColorStateList::read,
        ColorStateList[]::new
    );

    private static final int[][] ANY_STATE = { {} };
    private static final int[] ITEM = { R.attr.color, R.attr.alpha, R.attr.lStar };

    /** The plain colours that were asked for last, since callers compare lists by identity to see a change. */
    private static final ColorStateList[] recent = new ColorStateList[127];

    private final int[][] states;
    private final int[] colors;
    private int changingConfigurations;

    public ColorStateList(int[][] states, int[] colors) {
        this.states = states;
        this.colors = colors;
    }

    public static ColorStateList valueOf(int color) {
        int slot = Math.floorMod(color, recent.length);
        ColorStateList list = recent[slot];
        if (list == null || list.colors[0] != color) {
            list = new ColorStateList(ANY_STATE, new int[] { color });
            recent[slot] = list;
        }
        return list;
    }

    public static ColorStateList createFromXml(Resources resources, XmlPullParser parser)
        throws XmlPullParserException, IOException {
        return createFromXml(resources, parser, null);
    }

    public static ColorStateList createFromXml(Resources resources, XmlPullParser parser, Resources.Theme theme)
        throws XmlPullParserException, IOException {
        while (parser.next() != XmlPullParser.START_TAG) {
            if (parser.getEventType() == XmlPullParser.END_DOCUMENT) throw new XmlPullParserException(
                "No start tag found"
            );
        }
        if (!parser.getName().equals("selector")) throw new XmlPullParserException(
            parser.getPositionDescription() + ": invalid color state list tag " + parser.getName()
        );
        AttributeSet set = Xml.asAttributeSet(parser);
        int depth = parser.getDepth();
        List<int[]> states = new ArrayList<>();
        int[] colors = {};
        int changes = 0;
        while (Children.next(parser, depth)) {
            if (!parser.getName().equals("item")) continue;
            TypedArray item =
                theme == null ? resources.obtainAttributes(set, ITEM) : theme.obtainStyledAttributes(set, ITEM, 0, 0);
            colors = Arrays.copyOf(colors, colors.length + 1);
            colors[states.size()] = colorOf(item);
            states.add(statesOf(set));
            changes |= item.getChangingConfigurations();
        }
        ColorStateList list = new ColorStateList(states.toArray(new int[0][]), colors);
        list.changingConfigurations = changes;
        return list;
    }

    /** A colour that needs a theme, and has none, is magenta, so that someone notices. */
    private static int colorOf(TypedArray item) {
        int color = item.getType(0) == TypedValue.TYPE_ATTRIBUTE ? Color.MAGENTA : item.getColor(0, Color.MAGENTA);
        float alpha = item.getType(1) == TypedValue.TYPE_ATTRIBUTE ? 1 : item.getFloat(1, 1);
        float lightness = item.getType(2) == TypedValue.TYPE_ATTRIBUTE ? -1 : item.getFloat(2, -1);
        int scaled = Math.max(0, Math.min(Math.round((color >>> 24) * alpha), 0xff));
        return withAlpha(Lightness.set(color, lightness), scaled);
    }

    private static int withAlpha(int color, int alpha) {
        return (color & 0xffffff) | (alpha << 24);
    }

    /** Every other attribute of an item is a state, which is negated if it must be off. */
    private static int[] statesOf(AttributeSet item) {
        int[] states = new int[item.getAttributeCount()];
        int count = 0;
        for (int i = 0; i < states.length; i++) {
            int state = item.getAttributeNameResource(i);
            if (state != R.attr.color && state != R.attr.alpha && state != R.attr.lStar && state != 0) states[count++] =
                item.getAttributeBooleanValue(i, false) ? state : -state;
        }
        return Arrays.copyOf(states, count);
    }

    public ColorStateList withAlpha(int alpha) {
        int[] changed = new int[colors.length];
        for (int i = 0; i < changed.length; i++) changed[i] = withAlpha(colors[i], alpha);
        return new ColorStateList(states, changed);
    }

    public ColorStateList withLStar(float lightness) {
        int[] changed = new int[colors.length];
        for (int i = 0; i < changed.length; i++) changed[i] = Lightness.set(colors[i], lightness);
        return new ColorStateList(states, changed);
    }

    public int getColorForState(int[] stateSet, int defaultColor) {
        for (int i = 0; i < states.length; i++) {
            if (StateSet.stateSetMatches(states[i], stateSet)) return colors[i];
        }
        return defaultColor;
    }

    /** Returns the last colour that is for any state, or else the first. */
    public int getDefaultColor() {
        for (int i = states.length - 1; i >= 0; i--) {
            if (i == 0 || states[i].length == 0) return colors[i];
        }
        return Color.RED;
    }

    public boolean isStateful() {
        return states.length > 0 && states[0].length > 0;
    }

    public boolean isOpaque() {
        for (int color : colors) {
            if (color >>> 24 != 0xff) return false;
        }
        return true;
    }

    public int getChangingConfigurations() {
        return changingConfigurations;
    }

    @Override
    public String toString() {
        return "ColorStateList{states=" + Arrays.deepToString(states) + " colors=" + Arrays.toString(colors) + "}";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(states.length);
        for (int[] state : states) out.writeIntArray(state);
        out.writeIntArray(colors);
    }

    private static ColorStateList read(Parcel in) {
        int[][] states = new int[in.readInt()][];
        for (int i = 0; i < states.length; i++) states[i] = in.createIntArray();
        return new ColorStateList(states, in.createIntArray());
    }
}
