package android.internal.sqlite;

import android.internal.wasm.Instance;
import android.os.SystemClock;
import java.nio.charset.StandardCharsets;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One copy of SQLite, with a memory of its own. The abstract methods are its functions, as sqlite.org documents them,
 * or small wrappers whose names end in _go. A pointer is an int. The subclass that has their code is made when the
 * framework is built: see the Go package android/sqlite. The methods after them are all that SQLite can call.
 */
public abstract class Sqlite3 extends Instance {

    /** The Julian day of the start of 1970, in milliseconds. */
    private static final long EPOCH = 210_866_760_000_000L;
    private static final int BUSY_WAIT_MILLIS = 10;

    final Vfs vfs = new Vfs(this);
    final Callbacks callbacks = new Callbacks(this);
    SearchModule search;

    protected Sqlite3(int[] memory, int stackPointer) {
        super(memory, stackPointer);
    }

    static Sqlite3 create() {
        try {
            return (Sqlite3) Class.forName("android.internal.sqlite.code.Code").getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw new InternalError(e);
        }
    }

    /** Returns memory that SQLite can free, or 0. It holds the bytes, and then a zero. */
    int copyIn(byte[] bytes) {
        int address = sqlite3_malloc64(bytes.length + 4L);
        if (address != 0) {
            putBytes(address, bytes, bytes.length);
            putInt(address + bytes.length, 0);
        }
        return address;
    }

    int copyIn(String text) {
        return copyIn(text.getBytes(StandardCharsets.UTF_8));
    }

    public abstract int sqlite3_malloc64(long size);

    public abstract void sqlite3_free(int address);

    public abstract int sqlite3_open_v2(int name, int dbOut, int flags, int vfsName);

    public abstract int sqlite3_close(int db);

    public abstract int sqlite3_db_config(int db, int option, int arguments);

    public abstract int sqlite3_db_readonly(int db, int name);

    public abstract int sqlite3_busy_timeout(int db, int millis);

    public abstract void sqlite3_progress_handler_go(int db, int steps);

    public abstract int sqlite3_errmsg(int db);

    public abstract int sqlite3_errcode(int db);

    public abstract int sqlite3_get_autocommit(int db);

    public abstract long sqlite3_changes64(int db);

    public abstract long sqlite3_last_insert_rowid(int db);

    public abstract int sqlite3_prepare_v3(int db, int sql, int length, int flags, int statementOut, int restOut);

    public abstract int sqlite3_stmt_readonly(int statement);

    public abstract int sqlite3_step(int statement);

    public abstract int sqlite3_reset(int statement);

    public abstract int sqlite3_finalize(int statement);

    public abstract int sqlite3_clear_bindings(int statement);

    public abstract int sqlite3_bind_parameter_count(int statement);

    public abstract int sqlite3_bind_int64(int statement, int index, long value);

    public abstract int sqlite3_bind_double(int statement, int index, double value);

    public abstract int sqlite3_bind_text_go(int statement, int index, int address, long length);

    public abstract int sqlite3_bind_blob_go(int statement, int index, int address, long length);

    public abstract int sqlite3_column_count(int statement);

    public abstract int sqlite3_column_name(int statement, int column);

    public abstract int sqlite3_column_type(int statement, int column);

    public abstract long sqlite3_column_int64(int statement, int column);

    public abstract double sqlite3_column_double(int statement, int column);

    public abstract int sqlite3_column_text(int statement, int column);

    public abstract int sqlite3_column_blob(int statement, int column);

    public abstract int sqlite3_column_bytes(int statement, int column);

    public abstract int sqlite3_create_collation_go(int db, int name, int handle);

    public abstract int sqlite3_create_function_go(int db, int name, int arguments, int flags, int handle);

    public abstract int sqlite3_create_aggregate_function_go(int db, int name, int arguments, int flags, int handle);

    public abstract int sqlite3_value_text(int value);

    public abstract int sqlite3_value_bytes(int value);

    public abstract void sqlite3_result_text_go(int context, int address, long length);

    public abstract void sqlite3_result_error(int context, int message, int length);

    public abstract void sqlite3_result_error_nomem(int context);

    public abstract int sqlite3_value_type(int value);

    public abstract long sqlite3_value_int64(int value);

    public abstract double sqlite3_value_double(int value);

    public abstract int sqlite3_value_blob(int value);

    public abstract void sqlite3_result_int64(int context, long value);

    public abstract void sqlite3_result_double(int context, double value);

    public abstract void sqlite3_result_blob_go(int context, int address, long length);

    public abstract int sqlite3_create_module_go(int db, int name, int abilities, int handle);

    public abstract int sqlite3_declare_vtab(int db, int sql);

    public abstract int sqlite3_vtab_config_go(int db, int option, int value);

    public abstract int sqlite3_vtab_on_conflict(int db);

    // Files. There is only the default VFS.

    public int go_vfs_find(int name) {
        return 0;
    }

    public int go_full_pathname(int unused, int name, int room, int out) {
        return vfs.fullPath(getText(name), room, out);
    }

    public int go_access(int unused, int name, int flags, int out) {
        return vfs.access(getText(name), flags, out);
    }

    public int go_delete(int unused, int name, int syncFolder) {
        return vfs.delete(getText(name));
    }

    public int go_open(int unused, int name, int file, int flags, int flagsOut, int versionOut) {
        putInt(versionOut, 1); // The file has the methods for shared memory.
        return vfs.open(name == 0 ? null : getText(name), file, flags, flagsOut);
    }

    public int go_close(int file) {
        return vfs.close(file);
    }

    public int go_read(int file, int to, int count, long offset) {
        return vfs.at(file).read(to, count, offset);
    }

    public int go_write(int file, int from, int count, long offset) {
        return vfs.at(file).write(from, count, offset);
    }

    public int go_truncate(int file, long size) {
        return vfs.truncate(file, size);
    }

    public int go_sync(int file, int flags) {
        return vfs.at(file).sync();
    }

    public int go_file_size(int file, int out) {
        return vfs.at(file).size(out);
    }

    public int go_lock(int file, int level) {
        return vfs.at(file).lock(level);
    }

    public int go_unlock(int file, int level) {
        return vfs.unlock(file, level);
    }

    public int go_check_reserved_lock(int file, int out) {
        return vfs.at(file).checkReserved(out);
    }

    public int go_file_control(int file, int operation, int argument) {
        return ResultCodes.NOTFOUND;
    }

    public int go_sector_size(int file) {
        return OpenFile.SECTOR_BYTES;
    }

    public int go_device_characteristics(int file) {
        return OpenFile.POWERSAFE_OVERWRITE;
    }

    public int go_shm_map(int file, int page, int pageBytes, int extend, int out) {
        return vfs
            .at(file)
            .walIndex()
            .map(page, extend != 0, out);
    }

    public int go_shm_lock(int file, int first, int count, int flags) {
        return vfs.lockWal(file, first, count, flags);
    }

    public void go_shm_barrier(int file) {
        vfs.at(file).walIndex().barrier();
    }

    public int go_shm_unmap(int file, int delete) {
        return vfs.at(file).closeWalIndex();
    }

    // Time and chance.

    public int go_current_time_64(int unused, int out) {
        putLong(out, EPOCH + System.currentTimeMillis());
        return ResultCodes.OK;
    }

    /** Fills in a struct tm. */
    public int go_localtime(int out, long seconds) {
        GregorianCalendar time = new GregorianCalendar();
        time.setTimeInMillis(seconds * 1000);
        int[] fields = {
            time.get(Calendar.SECOND),
            time.get(Calendar.MINUTE),
            time.get(Calendar.HOUR_OF_DAY),
            time.get(Calendar.DAY_OF_MONTH),
            time.get(Calendar.MONTH),
            time.get(Calendar.YEAR) - 1900,
            time.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY,
            time.get(Calendar.DAY_OF_YEAR) - 1,
            Integer.signum(time.get(Calendar.DST_OFFSET))
        };
        for (int i = 0; i < fields.length; i++) putInt(out + 4 * i, fields[i]);
        return ResultCodes.OK;
    }

    public int go_sleep(int unused, int micros) {
        SystemClock.sleep(1 + micros / 1000);
        return micros;
    }

    /** Says whether to try again for a lock. */
    public int go_busy_timeout(int tries, int timeoutMillis) {
        if (tries >= timeoutMillis / BUSY_WAIT_MILLIS) return 0;
        SystemClock.sleep(BUSY_WAIT_MILLIS);
        return 1;
    }

    public int go_randomness(int unused, int count, int out) {
        byte[] bytes = new byte[count];
        ThreadLocalRandom.current().nextBytes(bytes);
        putBytes(out, bytes, count);
        return count;
    }

    // What the app has supplied.

    public int go_progress_handler(int unused) {
        return callbacks.isCanceled() ? 1 : 0;
    }

    public int go_compare(int handle, int leftCount, int left, int rightCount, int right) {
        return callbacks.compare(handle, getText(left, leftCount), getText(right, rightCount));
    }

    public void go_func(int context, int handle, int count, int arguments) {
        callbacks.apply(context, handle, count, arguments);
    }

    public void go_step(int context, int state, int handle, int count, int arguments) {
        callbacks.accumulate(context, state, handle, getInt(arguments));
    }

    public void go_value(int context, int state, int handle, int isFinal) {
        callbacks.finish(context, state);
    }

    public void go_destroy(int handle) {
        callbacks.release(handle);
    }

    // The tables of full-text search.

    public int go_vtab_create(int module, int count, int texts, int tableOut, int messageOut) {
        return search.connect(count, texts, tableOut, messageOut, true);
    }

    public int go_vtab_connect(int module, int count, int texts, int tableOut, int messageOut) {
        return search.connect(count, texts, tableOut, messageOut, false);
    }

    public int go_vtab_disconnect(int table) {
        return search.disconnect(table, false);
    }

    public int go_vtab_destroy(int table) {
        return search.disconnect(table, true);
    }

    public int go_vtab_rename(int table, int name) {
        return search.rename(table, getText(name));
    }

    public int go_vtab_best_index(int table, int info) {
        return search.plan(table, info);
    }

    public int go_vtab_update(int table, int count, int values, int idOut) {
        return search.update(table, SqlValues.read(this, count, values), idOut);
    }

    public int go_cur_open(int table, int cursorOut) {
        return search.open(table, getInt(cursorOut));
    }

    public int go_cur_close(int cursor) {
        return search.close(cursor);
    }

    public int go_cur_filter(int cursor, int plan, int planText, int count, int values) {
        return search.start(cursor, plan, SqlValues.read(this, count, values));
    }

    public int go_cur_next(int cursor) {
        search.at(cursor).next();
        return ResultCodes.OK;
    }

    public int go_cur_eof(int cursor) {
        return search.at(cursor).isAtEnd() ? 1 : 0;
    }

    public int go_cur_column(int cursor, int context, int column) {
        return search.column(cursor, context, column);
    }

    public int go_cur_rowid(int cursor, int out) {
        putLong(out, search.at(cursor).id());
        return ResultCodes.OK;
    }

    // C's mathematics.

    public double log(double x) {
        return Math.log(x);
    }

    public double log10(double x) {
        return Math.log10(x);
    }

    public double log2(double x) {
        int exponent = Math.getExponent(x); // Taking it out makes the powers of two exact.
        return exponent + Math.log(Math.scalb(x, -exponent)) / Math.log(2);
    }

    public double exp(double x) {
        return Math.exp(x);
    }

    public double pow(double x, double y) {
        return Math.pow(x, y);
    }

    public double fmod(double x, double y) {
        return x % y;
    }

    public double sin(double x) {
        return Math.sin(x);
    }

    public double cos(double x) {
        return Math.cos(x);
    }

    public double tan(double x) {
        return Math.tan(x);
    }

    public double asin(double x) {
        return Math.asin(x);
    }

    public double acos(double x) {
        return Math.acos(x);
    }

    public double atan(double x) {
        return Math.atan(x);
    }

    public double atan2(double y, double x) {
        return Math.atan2(y, x);
    }

    public double sinh(double x) {
        return Math.sinh(x);
    }

    public double cosh(double x) {
        return Math.cosh(x);
    }

    public double tanh(double x) {
        return Math.tanh(x);
    }

    public double asinh(double x) {
        double size = Math.abs(x);
        return Math.copySign(Math.log1p(size + size * (size / (1 + Math.hypot(size, 1)))), x);
    }

    public double acosh(double x) {
        return Math.log(x + Math.sqrt(x - 1) * Math.sqrt(x + 1));
    }

    public double atanh(double x) {
        return (Math.log1p(x) - Math.log1p(-x)) / 2;
    }
}
