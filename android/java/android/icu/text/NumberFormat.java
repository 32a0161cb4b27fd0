package android.icu.text;

import android.icu.util.ULocale;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.FieldPosition;
import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Locale;

/** ICU's format for numbers, around the JDK's. */
@SuppressWarnings("serial")
public abstract class NumberFormat extends UFormat {

    java.text.DecimalFormat jdk = new java.text.DecimalFormat();

    public NumberFormat() {}

    private static NumberFormat around(java.text.NumberFormat jdk) {
        NumberFormat format = new DecimalFormat();
        format.jdk = (java.text.DecimalFormat) jdk;
        return format;
    }

    public static NumberFormat getInstance() {
        return around(java.text.NumberFormat.getInstance());
    }

    public static NumberFormat getInstance(Locale locale) {
        return around(java.text.NumberFormat.getInstance(locale));
    }

    public static NumberFormat getInstance(ULocale locale) {
        return around(java.text.NumberFormat.getInstance(locale.toLocale()));
    }

    public static NumberFormat getNumberInstance() {
        return around(java.text.NumberFormat.getNumberInstance());
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return around(java.text.NumberFormat.getNumberInstance(locale));
    }

    public static NumberFormat getNumberInstance(ULocale locale) {
        return around(java.text.NumberFormat.getNumberInstance(locale.toLocale()));
    }

    public static NumberFormat getIntegerInstance() {
        return around(java.text.NumberFormat.getIntegerInstance());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return around(java.text.NumberFormat.getIntegerInstance(locale));
    }

    public static NumberFormat getIntegerInstance(ULocale locale) {
        return around(java.text.NumberFormat.getIntegerInstance(locale.toLocale()));
    }

    public static NumberFormat getPercentInstance() {
        return around(java.text.NumberFormat.getPercentInstance());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return around(java.text.NumberFormat.getPercentInstance(locale));
    }

    public static NumberFormat getPercentInstance(ULocale locale) {
        return around(java.text.NumberFormat.getPercentInstance(locale.toLocale()));
    }

    public static NumberFormat getCurrencyInstance() {
        return around(java.text.NumberFormat.getCurrencyInstance());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return around(java.text.NumberFormat.getCurrencyInstance(locale));
    }

    public static NumberFormat getCurrencyInstance(ULocale locale) {
        return around(java.text.NumberFormat.getCurrencyInstance(locale.toLocale()));
    }

    public final String format(double number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(double number, StringBuffer out, FieldPosition position);

    public final String format(long number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(long number, StringBuffer out, FieldPosition position);

    public final String format(BigInteger number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(BigInteger number, StringBuffer out, FieldPosition position);

    public final String format(BigDecimal number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(BigDecimal number, StringBuffer out, FieldPosition position);

    @Override
    public StringBuffer format(Object number, StringBuffer out, FieldPosition position) {
        return jdk.format(number, out, position);
    }

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        return jdk.parse(text);
    }

    @Override
    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public int getRoundingMode() {
        return jdk.getRoundingMode().ordinal();
    }

    /** The modes have the numbers of BigDecimal's constants. */
    public void setRoundingMode(int mode) {
        jdk.setRoundingMode(RoundingMode.valueOf(mode));
    }

    public int getMinimumIntegerDigits() {
        return jdk.getMinimumIntegerDigits();
    }

    public void setMinimumIntegerDigits(int value) {
        jdk.setMinimumIntegerDigits(value);
    }

    public int getMaximumIntegerDigits() {
        return jdk.getMaximumIntegerDigits();
    }

    public void setMaximumIntegerDigits(int value) {
        jdk.setMaximumIntegerDigits(value);
    }

    public int getMinimumFractionDigits() {
        return jdk.getMinimumFractionDigits();
    }

    public void setMinimumFractionDigits(int value) {
        jdk.setMinimumFractionDigits(value);
    }

    public int getMaximumFractionDigits() {
        return jdk.getMaximumFractionDigits();
    }

    public void setMaximumFractionDigits(int value) {
        jdk.setMaximumFractionDigits(value);
    }

    public boolean isGroupingUsed() {
        return jdk.isGroupingUsed();
    }

    public void setGroupingUsed(boolean value) {
        jdk.setGroupingUsed(value);
    }

    public boolean isParseIntegerOnly() {
        return jdk.isParseIntegerOnly();
    }

    public void setParseIntegerOnly(boolean value) {
        jdk.setParseIntegerOnly(value);
    }

    @Override
    public Object clone() {
        NumberFormat copy = (NumberFormat) super.clone();
        copy.jdk = (java.text.DecimalFormat) jdk.clone();
        return copy;
    }
}
