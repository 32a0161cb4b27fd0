package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.os.PersistableBundle;
import android.text.ParcelableSpan;
import java.text.NumberFormat;
import java.util.Locale;

public class TtsSpan implements ParcelableSpan {

    public static final String ARG_ANIMACY = "android.arg.animacy";
    public static final String ARG_CASE = "android.arg.case";
    public static final String ARG_COUNTRY_CODE = "android.arg.country_code";
    public static final String ARG_CURRENCY = "android.arg.money";
    public static final String ARG_DAY = "android.arg.day";
    public static final String ARG_DENOMINATOR = "android.arg.denominator";
    public static final String ARG_DIGITS = "android.arg.digits";
    public static final String ARG_DOMAIN = "android.arg.domain";
    public static final String ARG_EXTENSION = "android.arg.extension";
    public static final String ARG_FRACTIONAL_PART = "android.arg.fractional_part";
    public static final String ARG_FRAGMENT_ID = "android.arg.fragment_id";
    public static final String ARG_GENDER = "android.arg.gender";
    public static final String ARG_HOURS = "android.arg.hours";
    public static final String ARG_INTEGER_PART = "android.arg.integer_part";
    public static final String ARG_MINUTES = "android.arg.minutes";
    public static final String ARG_MONTH = "android.arg.month";
    public static final String ARG_MULTIPLICITY = "android.arg.multiplicity";
    public static final String ARG_NUMBER = "android.arg.number";
    public static final String ARG_NUMBER_PARTS = "android.arg.number_parts";
    public static final String ARG_NUMERATOR = "android.arg.numerator";
    public static final String ARG_PASSWORD = "android.arg.password";
    public static final String ARG_PATH = "android.arg.path";
    public static final String ARG_PORT = "android.arg.port";
    public static final String ARG_PROTOCOL = "android.arg.protocol";
    public static final String ARG_QUANTITY = "android.arg.quantity";
    public static final String ARG_QUERY_STRING = "android.arg.query_string";
    public static final String ARG_TEXT = "android.arg.text";
    public static final String ARG_UNIT = "android.arg.unit";
    public static final String ARG_USERNAME = "android.arg.username";
    public static final String ARG_VERBATIM = "android.arg.verbatim";
    public static final String ARG_WEEKDAY = "android.arg.weekday";
    public static final String ARG_YEAR = "android.arg.year";
    public static final String TYPE_CARDINAL = "android.type.cardinal";
    public static final String TYPE_DATE = "android.type.date";
    public static final String TYPE_DECIMAL = "android.type.decimal";
    public static final String TYPE_DIGITS = "android.type.digits";
    public static final String TYPE_ELECTRONIC = "android.type.electronic";
    public static final String TYPE_FRACTION = "android.type.fraction";
    public static final String TYPE_MEASURE = "android.type.measure";
    public static final String TYPE_MONEY = "android.type.money";
    public static final String TYPE_ORDINAL = "android.type.ordinal";
    public static final String TYPE_TELEPHONE = "android.type.telephone";
    public static final String TYPE_TEXT = "android.type.text";
    public static final String TYPE_TIME = "android.type.time";
    public static final String TYPE_VERBATIM = "android.type.verbatim";

    private final String type;
    private final PersistableBundle args;

    public TtsSpan(String type, PersistableBundle args) {
        this.type = type;
        this.args = args;
    }

    public TtsSpan(Parcel in) {
        this(in.readString(), in.readPersistableBundle());
    }

    public String getType() {
        return type;
    }

    public PersistableBundle getArgs() {
        return args;
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.TTS;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(type);
        out.writePersistableBundle(args);
    }

    @SuppressWarnings("unchecked")
    public static class Builder<C extends Builder<?>> {

        private final String type;
        private final PersistableBundle args = new PersistableBundle();

        public Builder(String type) {
            this.type = type;
        }

        public TtsSpan build() {
            return new TtsSpan(type, args);
        }

        public C setStringArgument(String name, String value) {
            args.putString(name, value);
            return (C) this;
        }

        public C setIntArgument(String name, int value) {
            args.putInt(name, value);
            return (C) this;
        }

        public C setLongArgument(String name, long value) {
            args.putLong(name, value);
            return (C) this;
        }
    }

    public static class SemioticClassBuilder<C extends SemioticClassBuilder<?>> extends Builder<C> {

        public SemioticClassBuilder(String type) {
            super(type);
        }

        public C setGender(String value) {
            return setStringArgument(ARG_GENDER, value);
        }

        public C setAnimacy(String value) {
            return setStringArgument(ARG_ANIMACY, value);
        }

        public C setMultiplicity(String value) {
            return setStringArgument(ARG_MULTIPLICITY, value);
        }

        public C setCase(String value) {
            return setStringArgument(ARG_CASE, value);
        }
    }

    public static class CardinalBuilder extends SemioticClassBuilder<CardinalBuilder> {

        public CardinalBuilder() {
            super(TYPE_CARDINAL);
        }

        public CardinalBuilder(long number) {
            this();
            setNumber(number);
        }

        public CardinalBuilder(String number) {
            this();
            setNumber(number);
        }

        public CardinalBuilder setNumber(long value) {
            return setNumber(Long.toString(value));
        }

        public CardinalBuilder setNumber(String value) {
            return setStringArgument(ARG_NUMBER, value);
        }
    }

    public static class DateBuilder extends SemioticClassBuilder<DateBuilder> {

        public DateBuilder() {
            super(TYPE_DATE);
        }

        public DateBuilder(Integer weekday, Integer day, Integer month, Integer year) {
            this();
            if (weekday != null) setWeekday(weekday);
            if (day != null) setDay(day);
            if (month != null) setMonth(month);
            if (year != null) setYear(year);
        }

        public DateBuilder setDay(int value) {
            return setIntArgument(ARG_DAY, value);
        }

        public DateBuilder setMonth(int value) {
            return setIntArgument(ARG_MONTH, value);
        }

        public DateBuilder setWeekday(int value) {
            return setIntArgument(ARG_WEEKDAY, value);
        }

        public DateBuilder setYear(int value) {
            return setIntArgument(ARG_YEAR, value);
        }
    }

    public static class DecimalBuilder extends SemioticClassBuilder<DecimalBuilder> {

        public DecimalBuilder() {
            super(TYPE_DECIMAL);
        }

        public DecimalBuilder(double number, int fewestDecimals, int mostDecimals) {
            this();
            setArgumentsFromDouble(number, fewestDecimals, mostDecimals);
        }

        public DecimalBuilder(String integerPart, String fractionalPart) {
            this();
            setIntegerPart(integerPart);
            setFractionalPart(fractionalPart);
        }

        public DecimalBuilder setFractionalPart(String value) {
            return setStringArgument(ARG_FRACTIONAL_PART, value);
        }

        public DecimalBuilder setIntegerPart(long value) {
            return setIntegerPart(Long.toString(value));
        }

        public DecimalBuilder setIntegerPart(String value) {
            return setStringArgument(ARG_INTEGER_PART, value);
        }

        public DecimalBuilder setArgumentsFromDouble(double number, int fewestDecimals, int mostDecimals) {
            NumberFormat format = NumberFormat.getInstance(Locale.US);
            format.setMinimumFractionDigits(fewestDecimals);
            format.setMaximumFractionDigits(mostDecimals);
            format.setGroupingUsed(false);
            String[] parts = format.format(number).split("\\.");
            if (parts.length > 1) setFractionalPart(parts[1]);
            return setIntegerPart(parts[0]);
        }
    }

    public static class DigitsBuilder extends SemioticClassBuilder<DigitsBuilder> {

        public DigitsBuilder() {
            super(TYPE_DIGITS);
        }

        public DigitsBuilder(String digits) {
            this();
            setDigits(digits);
        }

        public DigitsBuilder setDigits(String value) {
            return setStringArgument(ARG_DIGITS, value);
        }
    }

    public static class ElectronicBuilder extends SemioticClassBuilder<ElectronicBuilder> {

        public ElectronicBuilder() {
            super(TYPE_ELECTRONIC);
        }

        public ElectronicBuilder setDomain(String value) {
            return setStringArgument(ARG_DOMAIN, value);
        }

        public ElectronicBuilder setFragmentId(String value) {
            return setStringArgument(ARG_FRAGMENT_ID, value);
        }

        public ElectronicBuilder setPassword(String value) {
            return setStringArgument(ARG_PASSWORD, value);
        }

        public ElectronicBuilder setPath(String value) {
            return setStringArgument(ARG_PATH, value);
        }

        public ElectronicBuilder setPort(int value) {
            return setIntArgument(ARG_PORT, value);
        }

        public ElectronicBuilder setProtocol(String value) {
            return setStringArgument(ARG_PROTOCOL, value);
        }

        public ElectronicBuilder setQueryString(String value) {
            return setStringArgument(ARG_QUERY_STRING, value);
        }

        public ElectronicBuilder setUsername(String value) {
            return setStringArgument(ARG_USERNAME, value);
        }

        public ElectronicBuilder setEmailArguments(String username, String domain) {
            return setDomain(domain).setUsername(username);
        }
    }

    public static class FractionBuilder extends SemioticClassBuilder<FractionBuilder> {

        public FractionBuilder() {
            super(TYPE_FRACTION);
        }

        public FractionBuilder(long integerPart, long numerator, long denominator) {
            this();
            setIntegerPart(integerPart);
            setNumerator(numerator);
            setDenominator(denominator);
        }

        public FractionBuilder setDenominator(long value) {
            return setDenominator(Long.toString(value));
        }

        public FractionBuilder setDenominator(String value) {
            return setStringArgument(ARG_DENOMINATOR, value);
        }

        public FractionBuilder setIntegerPart(long value) {
            return setIntegerPart(Long.toString(value));
        }

        public FractionBuilder setIntegerPart(String value) {
            return setStringArgument(ARG_INTEGER_PART, value);
        }

        public FractionBuilder setNumerator(long value) {
            return setNumerator(Long.toString(value));
        }

        public FractionBuilder setNumerator(String value) {
            return setStringArgument(ARG_NUMERATOR, value);
        }
    }

    public static class MeasureBuilder extends SemioticClassBuilder<MeasureBuilder> {

        public MeasureBuilder() {
            super(TYPE_MEASURE);
        }

        public MeasureBuilder setDenominator(long value) {
            return setDenominator(Long.toString(value));
        }

        public MeasureBuilder setDenominator(String value) {
            return setStringArgument(ARG_DENOMINATOR, value);
        }

        public MeasureBuilder setFractionalPart(String value) {
            return setStringArgument(ARG_FRACTIONAL_PART, value);
        }

        public MeasureBuilder setIntegerPart(long value) {
            return setIntegerPart(Long.toString(value));
        }

        public MeasureBuilder setIntegerPart(String value) {
            return setStringArgument(ARG_INTEGER_PART, value);
        }

        public MeasureBuilder setNumber(long value) {
            return setNumber(Long.toString(value));
        }

        public MeasureBuilder setNumber(String value) {
            return setStringArgument(ARG_NUMBER, value);
        }

        public MeasureBuilder setNumerator(long value) {
            return setNumerator(Long.toString(value));
        }

        public MeasureBuilder setNumerator(String value) {
            return setStringArgument(ARG_NUMERATOR, value);
        }

        public MeasureBuilder setUnit(String value) {
            return setStringArgument(ARG_UNIT, value);
        }
    }

    public static class MoneyBuilder extends SemioticClassBuilder<MoneyBuilder> {

        public MoneyBuilder() {
            super(TYPE_MONEY);
        }

        public MoneyBuilder setCurrency(String value) {
            return setStringArgument(ARG_CURRENCY, value);
        }

        public MoneyBuilder setFractionalPart(String value) {
            return setStringArgument(ARG_FRACTIONAL_PART, value);
        }

        public MoneyBuilder setIntegerPart(long value) {
            return setIntegerPart(Long.toString(value));
        }

        public MoneyBuilder setIntegerPart(String value) {
            return setStringArgument(ARG_INTEGER_PART, value);
        }

        public MoneyBuilder setQuantity(String value) {
            return setStringArgument(ARG_QUANTITY, value);
        }
    }

    public static class OrdinalBuilder extends SemioticClassBuilder<OrdinalBuilder> {

        public OrdinalBuilder() {
            super(TYPE_ORDINAL);
        }

        public OrdinalBuilder(long number) {
            this();
            setNumber(number);
        }

        public OrdinalBuilder(String number) {
            this();
            setNumber(number);
        }

        public OrdinalBuilder setNumber(long value) {
            return setNumber(Long.toString(value));
        }

        public OrdinalBuilder setNumber(String value) {
            return setStringArgument(ARG_NUMBER, value);
        }
    }

    public static class TelephoneBuilder extends SemioticClassBuilder<TelephoneBuilder> {

        public TelephoneBuilder() {
            super(TYPE_TELEPHONE);
        }

        public TelephoneBuilder(String numberParts) {
            this();
            setNumberParts(numberParts);
        }

        public TelephoneBuilder setCountryCode(String value) {
            return setStringArgument(ARG_COUNTRY_CODE, value);
        }

        public TelephoneBuilder setExtension(String value) {
            return setStringArgument(ARG_EXTENSION, value);
        }

        public TelephoneBuilder setNumberParts(String value) {
            return setStringArgument(ARG_NUMBER_PARTS, value);
        }
    }

    public static class TextBuilder extends SemioticClassBuilder<TextBuilder> {

        public TextBuilder() {
            super(TYPE_TEXT);
        }

        public TextBuilder(String text) {
            this();
            setText(text);
        }

        public TextBuilder setText(String value) {
            return setStringArgument(ARG_TEXT, value);
        }
    }

    public static class TimeBuilder extends SemioticClassBuilder<TimeBuilder> {

        public TimeBuilder() {
            super(TYPE_TIME);
        }

        public TimeBuilder(int hours, int minutes) {
            this();
            setHours(hours);
            setMinutes(minutes);
        }

        public TimeBuilder setHours(int value) {
            return setIntArgument(ARG_HOURS, value);
        }

        public TimeBuilder setMinutes(int value) {
            return setIntArgument(ARG_MINUTES, value);
        }
    }

    public static class VerbatimBuilder extends SemioticClassBuilder<VerbatimBuilder> {

        public VerbatimBuilder() {
            super(TYPE_VERBATIM);
        }

        public VerbatimBuilder(String verbatim) {
            this();
            setVerbatim(verbatim);
        }

        public VerbatimBuilder setVerbatim(String value) {
            return setStringArgument(ARG_VERBATIM, value);
        }
    }
}
