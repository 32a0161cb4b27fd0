package android.internal;

import android.os.Parcel;
import android.os.Parcelable;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The CREATOR of a Parcelable, made from the way to read one and the way to make an array. */
public final class SimpleCreator<T> implements Parcelable.Creator<T> {

    private final Function<Parcel, T> reader;
    private final IntFunction<T[]> arrayMaker;

    public SimpleCreator(Function<Parcel, T> reader, IntFunction<T[]> arrayMaker) {
        this.reader = reader;
        this.arrayMaker = arrayMaker;
    }

    @Override
    public T createFromParcel(Parcel source) {
        return reader.apply(source);
    }

    @Override
    public T[] newArray(int size) {
        return arrayMaker.apply(size);
    }
}
