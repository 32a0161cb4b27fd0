package android.animation;

public abstract class BidirectionalTypeConverter<T, V> extends TypeConverter<T, V> {

    private BidirectionalTypeConverter<V, T> inverse;

    public BidirectionalTypeConverter(Class<T> from, Class<V> to) {
        super(from, to);
    }

    public abstract T convertBack(V value);

    public BidirectionalTypeConverter<V, T> invert() {
        if (inverse != null) return inverse;
        BidirectionalTypeConverter<T, V> original = this;
        inverse = new BidirectionalTypeConverter<>(targetType, sourceType) {
            @Override
            public T convert(V value) {
                return original.convertBack(value);
            }

            @Override
            public V convertBack(T value) {
                return original.convert(value);
            }
        };
        inverse.inverse = this;
        return inverse;
    }
}
