package android.database;

public abstract class AbstractWindowedCursor extends AbstractCursor {

    protected CursorWindow mWindow;

    private CursorWindow checkedWindow() {
        checkPosition();
        return mWindow;
    }

    @Override
    protected void checkPosition() {
        super.checkPosition();
        if (mWindow == null) {
            throw new StaleDataException(
                "Attempting to access a closed CursorWindow." +
                    "Most probable cause: cursor is deactivated prior to calling this method."
            );
        }
    }

    @Override
    public String getString(int column) {
        return checkedWindow().getString(mPos, column);
    }

    @Override
    public short getShort(int column) {
        return checkedWindow().getShort(mPos, column);
    }

    @Override
    public int getInt(int column) {
        return checkedWindow().getInt(mPos, column);
    }

    @Override
    public long getLong(int column) {
        return checkedWindow().getLong(mPos, column);
    }

    @Override
    public float getFloat(int column) {
        return checkedWindow().getFloat(mPos, column);
    }

    @Override
    public double getDouble(int column) {
        return checkedWindow().getDouble(mPos, column);
    }

    @Override
    public byte[] getBlob(int column) {
        return checkedWindow().getBlob(mPos, column);
    }

    @Override
    public int getType(int column) {
        return checkedWindow().getType(mPos, column);
    }

    @Override
    public void copyStringToBuffer(int column, CharArrayBuffer buffer) {
        checkedWindow().copyStringToBuffer(mPos, column, buffer);
    }

    @Override
    public boolean isNull(int column) {
        return checkedWindow().getType(mPos, column) == FIELD_TYPE_NULL;
    }

    public boolean isBlob(int column) {
        return getType(column) == FIELD_TYPE_BLOB;
    }

    public boolean isString(int column) {
        return getType(column) == FIELD_TYPE_STRING;
    }

    public boolean isLong(int column) {
        return getType(column) == FIELD_TYPE_INTEGER;
    }

    public boolean isFloat(int column) {
        return getType(column) == FIELD_TYPE_FLOAT;
    }

    @Override
    public CursorWindow getWindow() {
        return mWindow;
    }

    public boolean hasWindow() {
        return mWindow != null;
    }

    /** The cursor owns its window, so the former one is closed. */
    public void setWindow(CursorWindow window) {
        if (window == mWindow) return;
        release();
        mWindow = window;
    }

    @Override
    void release() {
        if (mWindow != null) mWindow.close();
        mWindow = null;
    }
}
