package android.internal.screen;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Drawing commands while they are written. One that an exception cuts short is dropped when the next begins. */
public final class Buffer {

    int[] words = new int[64];
    /** Where the last whole command ends. */
    int length;
    private int position;
    /** What the commands refer to, which the player must keep as long as they may be played. */
    final List<Object> used = new ArrayList<>();
    /** Whether the commands must show each bitmap as it is now, whatever happens to it later. */
    public boolean copiesBitmaps;

    public Buffer begin(int op) {
        position = length;
        return put(op).put(0);
    }

    public void end() {
        words[length + 1] = position - length - 2;
        length = position;
    }

    void clear() {
        length = 0;
        used.clear();
    }

    private void makeRoom(int count) {
        if (position + count > words.length) words = Arrays.copyOf(words, Math.max(position + count, 2 * position));
    }

    public Buffer put(int value) {
        if (position == words.length) makeRoom(1);
        words[position++] = value;
        return this;
    }

    public Buffer put(boolean value) {
        return put(value ? 1 : 0);
    }

    public Buffer putFloat(float value) {
        return put(Float.floatToRawIntBits(value));
    }

    public Buffer putPoint(float x, float y) {
        return putFloat(x).putFloat(y);
    }

    public Buffer putFloats(float[] values) {
        for (float value : values) putFloat(value);
        return this;
    }

    public Buffer put(int[] values, int count) {
        makeRoom(count);
        System.arraycopy(values, 0, words, position, count);
        position += count;
        return this;
    }

    public Buffer put(Handle object) {
        used.add(object);
        return put(object.id);
    }

    /** Keeps an object alive as long as these commands. */
    public void retain(Object object) {
        used.add(object);
    }

    public Buffer putBytes(byte[] bytes) {
        int count = (bytes.length + 3) / 4;
        put(bytes.length).makeRoom(count);
        ByteBuffer padded = ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * count)).order(ByteOrder.LITTLE_ENDIAN);
        padded.asIntBuffer().get(words, position, count);
        position += count;
        return this;
    }

    public Buffer putText(String text) {
        put(text.length());
        for (int i = 0; i < text.length(); i++) put(text.charAt(i));
        return this;
    }
}
