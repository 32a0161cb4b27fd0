package sun.misc;

import jdk.internal.dextab.Confinement;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/**
 * Checks each access to an object. Addresses need no check here: allocated memory lies outside the
 * heap, and the natives test every address against its block.
 */
@Patch("sun.misc.Unsafe")
final class UnsafePatch {

    @Shadow
    private static jdk.internal.misc.Unsafe theInternalUnsafe;

    @Replace
    Object allocateInstance(Class<?> c) throws InstantiationException {
        return theInternalUnsafe.allocateInstance(Confinement.unconstructed(c));
    }

    @Replace
    boolean getBoolean(Object base, long offset) {
        return theInternalUnsafe.getBoolean(base, Confinement.read(base, offset, 'Z'));
    }

    @Replace
    void putBoolean(Object base, long offset, boolean value) {
        theInternalUnsafe.putBoolean(base, Confinement.write(base, offset, 'Z'), value);
    }

    @Replace
    boolean getBooleanVolatile(Object base, long offset) {
        return theInternalUnsafe.getBooleanVolatile(base, Confinement.read(base, offset, 'Z'));
    }

    @Replace
    void putBooleanVolatile(Object base, long offset, boolean value) {
        theInternalUnsafe.putBooleanVolatile(base, Confinement.write(base, offset, 'Z'), value);
    }

    @Replace
    byte getByte(Object base, long offset) {
        return theInternalUnsafe.getByte(base, Confinement.read(base, offset, 'B'));
    }

    @Replace
    void putByte(Object base, long offset, byte value) {
        theInternalUnsafe.putByte(base, Confinement.write(base, offset, 'B'), value);
    }

    @Replace
    byte getByteVolatile(Object base, long offset) {
        return theInternalUnsafe.getByteVolatile(base, Confinement.read(base, offset, 'B'));
    }

    @Replace
    void putByteVolatile(Object base, long offset, byte value) {
        theInternalUnsafe.putByteVolatile(base, Confinement.write(base, offset, 'B'), value);
    }

    @Replace
    char getChar(Object base, long offset) {
        return theInternalUnsafe.getChar(base, Confinement.read(base, offset, 'C'));
    }

    @Replace
    void putChar(Object base, long offset, char value) {
        theInternalUnsafe.putChar(base, Confinement.write(base, offset, 'C'), value);
    }

    @Replace
    char getCharVolatile(Object base, long offset) {
        return theInternalUnsafe.getCharVolatile(base, Confinement.read(base, offset, 'C'));
    }

    @Replace
    void putCharVolatile(Object base, long offset, char value) {
        theInternalUnsafe.putCharVolatile(base, Confinement.write(base, offset, 'C'), value);
    }

    @Replace
    short getShort(Object base, long offset) {
        return theInternalUnsafe.getShort(base, Confinement.read(base, offset, 'S'));
    }

    @Replace
    void putShort(Object base, long offset, short value) {
        theInternalUnsafe.putShort(base, Confinement.write(base, offset, 'S'), value);
    }

    @Replace
    short getShortVolatile(Object base, long offset) {
        return theInternalUnsafe.getShortVolatile(base, Confinement.read(base, offset, 'S'));
    }

    @Replace
    void putShortVolatile(Object base, long offset, short value) {
        theInternalUnsafe.putShortVolatile(base, Confinement.write(base, offset, 'S'), value);
    }

    @Replace
    int getInt(Object base, long offset) {
        return theInternalUnsafe.getInt(base, Confinement.read(base, offset, 'I'));
    }

    @Replace
    void putInt(Object base, long offset, int value) {
        theInternalUnsafe.putInt(base, Confinement.write(base, offset, 'I'), value);
    }

    @Replace
    int getIntVolatile(Object base, long offset) {
        return theInternalUnsafe.getIntVolatile(base, Confinement.read(base, offset, 'I'));
    }

    @Replace
    void putIntVolatile(Object base, long offset, int value) {
        theInternalUnsafe.putIntVolatile(base, Confinement.write(base, offset, 'I'), value);
    }

    @Replace
    void putOrderedInt(Object base, long offset, int value) {
        theInternalUnsafe.putIntRelease(base, Confinement.write(base, offset, 'I'), value);
    }

    @Replace
    boolean compareAndSwapInt(Object base, long offset, int expected, int value) {
        return theInternalUnsafe.compareAndSetInt(base, Confinement.write(base, offset, 'I'), expected, value);
    }

    @Replace
    int getAndSetInt(Object base, long offset, int value) {
        return theInternalUnsafe.getAndSetInt(base, Confinement.write(base, offset, 'I'), value);
    }

    @Replace
    int getAndAddInt(Object base, long offset, int value) {
        return theInternalUnsafe.getAndAddInt(base, Confinement.write(base, offset, 'I'), value);
    }

    @Replace
    long getLong(Object base, long offset) {
        return theInternalUnsafe.getLong(base, Confinement.read(base, offset, 'J'));
    }

    @Replace
    void putLong(Object base, long offset, long value) {
        theInternalUnsafe.putLong(base, Confinement.write(base, offset, 'J'), value);
    }

    @Replace
    long getLongVolatile(Object base, long offset) {
        return theInternalUnsafe.getLongVolatile(base, Confinement.read(base, offset, 'J'));
    }

    @Replace
    void putLongVolatile(Object base, long offset, long value) {
        theInternalUnsafe.putLongVolatile(base, Confinement.write(base, offset, 'J'), value);
    }

    @Replace
    void putOrderedLong(Object base, long offset, long value) {
        theInternalUnsafe.putLongRelease(base, Confinement.write(base, offset, 'J'), value);
    }

    @Replace
    boolean compareAndSwapLong(Object base, long offset, long expected, long value) {
        return theInternalUnsafe.compareAndSetLong(base, Confinement.write(base, offset, 'J'), expected, value);
    }

    @Replace
    long getAndSetLong(Object base, long offset, long value) {
        return theInternalUnsafe.getAndSetLong(base, Confinement.write(base, offset, 'J'), value);
    }

    @Replace
    long getAndAddLong(Object base, long offset, long value) {
        return theInternalUnsafe.getAndAddLong(base, Confinement.write(base, offset, 'J'), value);
    }

    @Replace
    float getFloat(Object base, long offset) {
        return theInternalUnsafe.getFloat(base, Confinement.read(base, offset, 'F'));
    }

    @Replace
    void putFloat(Object base, long offset, float value) {
        theInternalUnsafe.putFloat(base, Confinement.write(base, offset, 'F'), value);
    }

    @Replace
    float getFloatVolatile(Object base, long offset) {
        return theInternalUnsafe.getFloatVolatile(base, Confinement.read(base, offset, 'F'));
    }

    @Replace
    void putFloatVolatile(Object base, long offset, float value) {
        theInternalUnsafe.putFloatVolatile(base, Confinement.write(base, offset, 'F'), value);
    }

    @Replace
    double getDouble(Object base, long offset) {
        return theInternalUnsafe.getDouble(base, Confinement.read(base, offset, 'D'));
    }

    @Replace
    void putDouble(Object base, long offset, double value) {
        theInternalUnsafe.putDouble(base, Confinement.write(base, offset, 'D'), value);
    }

    @Replace
    double getDoubleVolatile(Object base, long offset) {
        return theInternalUnsafe.getDoubleVolatile(base, Confinement.read(base, offset, 'D'));
    }

    @Replace
    void putDoubleVolatile(Object base, long offset, double value) {
        theInternalUnsafe.putDoubleVolatile(base, Confinement.write(base, offset, 'D'), value);
    }

    @Replace
    Object getObject(Object base, long offset) {
        return theInternalUnsafe.getReference(base, Confinement.read(base, offset, 'L'));
    }

    @Replace
    void putObject(Object base, long offset, Object value) {
        theInternalUnsafe.putReference(base, Confinement.store(base, offset, value), value);
    }

    @Replace
    Object getObjectVolatile(Object base, long offset) {
        return theInternalUnsafe.getReferenceVolatile(base, Confinement.read(base, offset, 'L'));
    }

    @Replace
    void putObjectVolatile(Object base, long offset, Object value) {
        theInternalUnsafe.putReferenceVolatile(base, Confinement.store(base, offset, value), value);
    }

    @Replace
    void putOrderedObject(Object base, long offset, Object value) {
        theInternalUnsafe.putReferenceRelease(base, Confinement.store(base, offset, value), value);
    }

    @Replace
    boolean compareAndSwapObject(Object base, long offset, Object expected, Object value) {
        return theInternalUnsafe.compareAndSetReference(base, Confinement.store(base, offset, value), expected, value);
    }

    @Replace
    Object getAndSetObject(Object base, long offset, Object value) {
        return theInternalUnsafe.getAndSetReference(base, Confinement.store(base, offset, value), value);
    }

    /** Every access is checked here, so the JDK's warning about them does not apply. */
    @Replace
    private static void beforeMemoryAccess() {}
}
