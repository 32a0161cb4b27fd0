package android.icu.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.FieldPosition;
import java.text.ParsePosition;

/** ICU's format for numbers by a pattern. It takes the patterns that the JDK does. */
@SuppressWarnings("serial")
public class DecimalFormat extends NumberFormat {

    public DecimalFormat() {}

    public DecimalFormat(String pattern) {
        applyPattern(pattern);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        setDecimalFormatSymbols(symbols);
        applyPattern(pattern);
    }

    /** The JDK would take ICU's marks for significant digits, padding and increments as plain text. */
    public void applyPattern(String pattern) {
        if (pattern.replaceAll("'[^']*'", "").matches("(?s).*[@*1-9].*")) throw new UnsupportedOperationException(
            "dextab's ICU lacks a part of the pattern " + pattern
        );
        jdk.applyPattern(pattern);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.jdk = jdk.getDecimalFormatSymbols();
        return symbols;
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        jdk.setDecimalFormatSymbols(symbols.jdk);
    }

    @Override
    public StringBuffer format(double number, StringBuffer out, FieldPosition position) {
        return jdk.format(number, out, position);
    }

    @Override
    public StringBuffer format(long number, StringBuffer out, FieldPosition position) {
        return jdk.format(number, out, position);
    }

    @Override
    public StringBuffer format(BigInteger number, StringBuffer out, FieldPosition position) {
        return jdk.format(number, out, position);
    }

    @Override
    public StringBuffer format(BigDecimal number, StringBuffer out, FieldPosition position) {
        return jdk.format(number, out, position);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        return jdk.parse(text, position);
    }

    public String toPattern() {
        return jdk.toPattern();
    }

    public int getGroupingSize() {
        return jdk.getGroupingSize();
    }

    public void setGroupingSize(int value) {
        jdk.setGroupingSize(value);
    }

    public int getMultiplier() {
        return jdk.getMultiplier();
    }

    public void setMultiplier(int value) {
        jdk.setMultiplier(value);
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return jdk.isDecimalSeparatorAlwaysShown();
    }

    public void setDecimalSeparatorAlwaysShown(boolean value) {
        jdk.setDecimalSeparatorAlwaysShown(value);
    }

    public String getPositivePrefix() {
        return jdk.getPositivePrefix();
    }

    public void setPositivePrefix(String value) {
        jdk.setPositivePrefix(value);
    }

    public String getPositiveSuffix() {
        return jdk.getPositiveSuffix();
    }

    public void setPositiveSuffix(String value) {
        jdk.setPositiveSuffix(value);
    }

    public String getNegativePrefix() {
        return jdk.getNegativePrefix();
    }

    public void setNegativePrefix(String value) {
        jdk.setNegativePrefix(value);
    }

    public String getNegativeSuffix() {
        return jdk.getNegativeSuffix();
    }

    public void setNegativeSuffix(String value) {
        jdk.setNegativeSuffix(value);
    }
}
