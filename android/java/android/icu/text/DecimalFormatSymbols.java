package android.icu.text;

import android.icu.util.ULocale;
import java.io.Serializable;
import java.util.Locale;

/** ICU's symbols for numbers, around the JDK's. */
@SuppressWarnings("serial")
public class DecimalFormatSymbols implements Cloneable, Serializable {

    java.text.DecimalFormatSymbols jdk;

    public DecimalFormatSymbols() {
        this(Locale.getDefault(Locale.Category.FORMAT));
    }

    public DecimalFormatSymbols(ULocale locale) {
        this(locale.toLocale());
    }

    public DecimalFormatSymbols(Locale locale) {
        jdk = java.text.DecimalFormatSymbols.getInstance(locale);
    }

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public static DecimalFormatSymbols getInstance(ULocale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char[] getDigits() {
        char[] digits = new char[10];
        for (int i = 0; i < digits.length; i++) digits[i] = (char) (getZeroDigit() + i);
        return digits;
    }

    public String[] getDigitStrings() {
        return new String(getDigits())
            .chars()
            .mapToObj(Character::toString)
            .toArray(String[]::new);
    }

    public String getDecimalSeparatorString() {
        return String.valueOf(getDecimalSeparator());
    }

    public String getGroupingSeparatorString() {
        return String.valueOf(getGroupingSeparator());
    }

    public String getMinusSignString() {
        return String.valueOf(getMinusSign());
    }

    public String getPercentString() {
        return String.valueOf(getPercent());
    }

    public Locale getLocale() {
        return jdk.getLocale();
    }

    public char getZeroDigit() {
        return jdk.getZeroDigit();
    }

    public void setZeroDigit(char value) {
        jdk.setZeroDigit(value);
    }

    public char getDecimalSeparator() {
        return jdk.getDecimalSeparator();
    }

    public void setDecimalSeparator(char value) {
        jdk.setDecimalSeparator(value);
    }

    public char getGroupingSeparator() {
        return jdk.getGroupingSeparator();
    }

    public void setGroupingSeparator(char value) {
        jdk.setGroupingSeparator(value);
    }

    public char getMonetaryDecimalSeparator() {
        return jdk.getMonetaryDecimalSeparator();
    }

    public void setMonetaryDecimalSeparator(char value) {
        jdk.setMonetaryDecimalSeparator(value);
    }

    public char getMonetaryGroupingSeparator() {
        return jdk.getMonetaryGroupingSeparator();
    }

    public void setMonetaryGroupingSeparator(char value) {
        jdk.setMonetaryGroupingSeparator(value);
    }

    public char getMinusSign() {
        return jdk.getMinusSign();
    }

    public void setMinusSign(char value) {
        jdk.setMinusSign(value);
    }

    public char getPercent() {
        return jdk.getPercent();
    }

    public void setPercent(char value) {
        jdk.setPercent(value);
    }

    public char getPerMill() {
        return jdk.getPerMill();
    }

    public void setPerMill(char value) {
        jdk.setPerMill(value);
    }

    public String getExponentSeparator() {
        return jdk.getExponentSeparator();
    }

    public void setExponentSeparator(String value) {
        jdk.setExponentSeparator(value);
    }

    public String getInfinity() {
        return jdk.getInfinity();
    }

    public void setInfinity(String value) {
        jdk.setInfinity(value);
    }

    public String getNaN() {
        return jdk.getNaN();
    }

    public void setNaN(String value) {
        jdk.setNaN(value);
    }

    public String getCurrencySymbol() {
        return jdk.getCurrencySymbol();
    }

    public void setCurrencySymbol(String value) {
        jdk.setCurrencySymbol(value);
    }

    public String getInternationalCurrencySymbol() {
        return jdk.getInternationalCurrencySymbol();
    }

    public void setInternationalCurrencySymbol(String value) {
        jdk.setInternationalCurrencySymbol(value);
    }

    @Override
    public Object clone() {
        DecimalFormatSymbols copy = new DecimalFormatSymbols(getLocale());
        copy.jdk = (java.text.DecimalFormatSymbols) jdk.clone();
        return copy;
    }
}
