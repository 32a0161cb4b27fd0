package android.animation;

public abstract class TypeConverter<T, V> {

    final Class<T> sourceType;
    final Class<V> targetType;

    public TypeConverter(Class<T> from, Class<V> to) {
        sourceType = from;
        targetType = to;
    }

    public abstract V convert(T value);
}
