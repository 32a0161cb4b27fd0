package android.content.res;

import static android.util.TypedValue.*;

import android.internal.res.Tables;
import android.util.TypedValue;
import java.util.Arrays;
import java.util.Objects;

/** The values of some attributes, or of an array. */
public class TypedArray implements AutoCloseable {

    private final Resources resources;
    private final Resources.Theme theme;
    private final CompiledXml parser;
    private final int[] words;
    private final TypedValue shared = new TypedValue();
    private int[] indices;
    private boolean recycled;

    /** The theme and the parser may be null. */
    TypedArray(Resources resources, Resources.Theme theme, CompiledXml parser, int[] words) {
        this.resources = resources;
        this.theme = theme;
        this.parser = parser;
        this.words = words;
    }

    private void requireLive() {
        if (recycled) throw new RuntimeException("Cannot make calls to a recycled instance!");
    }

    public void recycle() {
        if (recycled) throw new RuntimeException(this + " recycled twice!");
        recycled = true;
    }

    @Override
    public void close() {
        recycle();
    }

    private int word(int index, int word) {
        requireLive();
        return words[index * Tables.WORDS + word];
    }

    private int dataOf(int index) {
        return word(index, Tables.DATA);
    }

    public int length() {
        requireLive();
        return words.length / Tables.WORDS;
    }

    public Resources getResources() {
        requireLive();
        return resources;
    }

    public String getPositionDescription() {
        requireLive();
        return parser == null ? "<internal>" : parser.getPositionDescription();
    }

    public int getType(int index) {
        return word(index, Tables.TYPE);
    }

    public boolean hasValue(int index) {
        return getType(index) != TYPE_NULL;
    }

    public boolean hasValueOrEmpty(int index) {
        return hasValue(index) || dataOf(index) == DATA_NULL_EMPTY;
    }

    public int getIndexCount() {
        return indices().length;
    }

    public int getIndex(int at) {
        return indices()[at];
    }

    /** Returns the indices that have a value. */
    private int[] indices() {
        requireLive();
        if (indices == null) {
            int[] found = new int[length()];
            int count = 0;
            for (int i = 0; i < found.length; i++) {
                if (hasValueOrEmpty(i)) found[count++] = i;
            }
            indices = Arrays.copyOf(found, count);
        }
        return indices;
    }

    public int getChangingConfigurations() {
        int changes = 0;
        for (int index : indices()) changes |= word(index, Tables.CHANGES);
        return changes;
    }

    public boolean getValue(int index, TypedValue out) {
        if (hasValue(index)) Values.unpack(words, index, parser, out);
        return hasValue(index);
    }

    public TypedValue peekValue(int index) {
        return getValue(index, shared) ? shared : null;
    }

    public int getResourceId(int index, int defaultValue) {
        int id = word(index, Tables.RESOURCE);
        return hasValue(index) && id != 0 ? id : defaultValue;
    }

    public CharSequence getText(int index) {
        if (!hasValue(index)) return null;
        resources.requireWritten(peekValue(index));
        return shared.coerceToString();
    }

    public String getString(int index) {
        return Objects.toString(getText(index), null);
    }

    public String getNonResourceString(int index) {
        return getType(index) == TYPE_STRING && word(index, Tables.COOKIE) == Tables.IN_XML ? getString(index) : null;
    }

    public CharSequence[] getTextArray(int index) {
        return hasValue(index) ? resources.getTextArray(getResourceId(index, 0)) : null;
    }

    public boolean getBoolean(int index, boolean defaultValue) {
        if (Values.isInteger(getType(index))) return dataOf(index) != 0;
        String text = getString(index);
        return text == null || text.isEmpty()
            ? defaultValue
            : text.equals("1") || text.equals("true") || text.equals("TRUE");
    }

    public int getInt(int index, int defaultValue) {
        return Values.isInteger(getType(index)) ? dataOf(index) : Values.parseInt(getText(index), defaultValue);
    }

    public int getInteger(int index, int defaultValue) {
        if (Values.isInteger(getType(index))) return dataOf(index);
        if (hasValue(index)) throw mismatch(index, "integer");
        return defaultValue;
    }

    public float getFloat(int index, float defaultValue) {
        if (getType(index) == TYPE_FLOAT) return Float.intBitsToFloat(dataOf(index));
        if (Values.isInteger(getType(index))) return dataOf(index);
        return hasValue(index) ? Float.parseFloat(getString(index)) : defaultValue;
    }

    public int getColor(int index, int defaultValue) {
        if (Values.isInteger(getType(index))) return dataOf(index);
        return has(index, TYPE_STRING, "color") ? getColorStateList(index).getDefaultColor() : defaultValue;
    }

    public ColorStateList getColorStateList(int index) {
        if (getType(index) == TYPE_ATTRIBUTE) throw mismatch(index, "color");
        return hasValue(index) ? resources.loadColors(peekValue(index), theme) : null;
    }

    public float getDimension(int index, float defaultValue) {
        return has(index, TYPE_DIMENSION, "dimension")
            ? complexToDimension(dataOf(index), resources.getDisplayMetrics())
            : defaultValue;
    }

    public int getDimensionPixelOffset(int index, int defaultValue) {
        return has(index, TYPE_DIMENSION, "dimension") ? (int) getDimension(index, 0) : defaultValue;
    }

    public int getDimensionPixelSize(int index, int defaultValue) {
        return has(index, TYPE_DIMENSION, "dimension")
            ? complexToDimensionPixelSize(dataOf(index), resources.getDisplayMetrics())
            : defaultValue;
    }

    public float getFraction(int index, int base, int parentBase, float defaultValue) {
        return has(index, TYPE_FRACTION, "fraction")
            ? complexToFraction(dataOf(index), base, parentBase)
            : defaultValue;
    }

    public int getLayoutDimension(int index, int defaultValue) {
        if (Values.isInteger(getType(index))) return dataOf(index);
        return getType(index) == TYPE_DIMENSION ? getDimensionPixelSize(index, 0) : defaultValue;
    }

    public int getLayoutDimension(int index, String name) {
        if (!hasValue(index)) throw new UnsupportedOperationException(
            getPositionDescription() + ": You must supply a " + name + " attribute."
        );
        return Values.isInteger(getType(index)) ? dataOf(index) : getDimensionPixelSize(index, 0);
    }

    /** Returns whether there is a value, and throws if it is not of a type. */
    private boolean has(int index, int type, String kind) {
        if (hasValue(index) && getType(index) != type) throw mismatch(index, kind);
        return hasValue(index);
    }

    private UnsupportedOperationException mismatch(int index, String kind) {
        resources.requireWritten(peekValue(index));
        if (shared.type == TYPE_ATTRIBUTE) {
            String cause = "the theme has no value for " + resources.describe(shared.data);
            return new UnsupportedOperationException("Failed to resolve attribute at index " + index + ": " + cause);
        }
        return new UnsupportedOperationException(
            "Can't convert value at index " + index + " to " + kind + ": " + shared
        );
    }

    @Override
    public String toString() {
        return Arrays.toString(words);
    }
}
