package android.content;

import android.database.Cursor;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

public class ContentProviderOperation implements Parcelable {

    private enum Kind {
        INSERT,
        UPDATE,
        DELETE,
        ASSERT,
        CALL
    }

    /** Stands for a part of an earlier operation's result: an extra if the key is set, and else its ID or count. */
    private record BackReference(int index, String key) implements Serializable {
        Object resolve(ContentProviderResult[] results, int count) {
            if (index >= count) throw new ArrayIndexOutOfBoundsException(
                "asked for back ref " + index + " but there are only " + count + " back refs"
            );
            ContentProviderResult result = results[index];
            if (result.extras != null) return result.extras.get(key);
            return result.uri != null ? ContentUris.parseId(result.uri) : (long) result.count;
        }
    }

    private Kind kind;
    private Uri uri;
    private boolean yieldAllowed;
    private boolean exceptionAllowed;
    private String method;
    private String argument;
    private String selection;
    private Integer expectedCount;
    // A value in these may be a BackReference.
    private Map<String, Object> values = new HashMap<>();
    private Map<String, Object> extras = new HashMap<>();
    private Map<Integer, Object> selectionArguments = new HashMap<>();

    public static class Builder {

        private final ContentProviderOperation built = new ContentProviderOperation();

        private Builder(Kind kind, Uri uri) {
            built.kind = kind;
            built.uri = Objects.requireNonNull(uri);
        }

        private void allowOnly(String what, Kind... kinds) {
            if (!Arrays.asList(kinds).contains(built.kind)) throw new IllegalArgumentException(
                "only " + Arrays.toString(kinds) + " can have " + what
            );
        }

        public Builder withValue(String key, Object value) {
            allowOnly("values", Kind.INSERT, Kind.UPDATE, Kind.ASSERT);
            built.values.put(key, value);
            return this;
        }

        public Builder withValues(ContentValues values) {
            for (String key : values.keySet()) withValue(key, values.get(key));
            return this;
        }

        public Builder withValueBackReference(String key, int index) {
            return withValueBackReference(key, index, null);
        }

        public Builder withValueBackReference(String key, int index, String fromKey) {
            return withValue(key, new BackReference(index, fromKey));
        }

        public Builder withValueBackReferences(ContentValues indexes) {
            for (String key : indexes.keySet()) withValueBackReference(key, indexes.getAsInteger(key));
            return this;
        }

        public Builder withExtra(String key, Object value) {
            built.extras.put(key, value);
            return this;
        }

        public Builder withExtras(Bundle extras) {
            for (String key : extras.keySet()) withExtra(key, extras.get(key));
            return this;
        }

        public Builder withExtraBackReference(String key, int index) {
            return withExtraBackReference(key, index, null);
        }

        public Builder withExtraBackReference(String key, int index, String fromKey) {
            return withExtra(key, new BackReference(index, fromKey));
        }

        public Builder withSelection(String selection, String[] arguments) {
            allowOnly("a selection", Kind.UPDATE, Kind.DELETE, Kind.ASSERT);
            built.selection = selection;
            for (int i = 0; arguments != null && i < arguments.length; i++) built.selectionArguments.putIfAbsent(
                i,
                arguments[i]
            );
            return this;
        }

        public Builder withSelectionBackReference(int argument, int index) {
            return withSelectionBackReference(argument, index, null);
        }

        public Builder withSelectionBackReference(int argument, int index, String fromKey) {
            allowOnly("a selection", Kind.UPDATE, Kind.DELETE, Kind.ASSERT);
            built.selectionArguments.put(argument, new BackReference(index, fromKey));
            return this;
        }

        public Builder withExpectedCount(int count) {
            allowOnly("an expected count", Kind.UPDATE, Kind.DELETE, Kind.ASSERT);
            built.expectedCount = count;
            return this;
        }

        public Builder withYieldAllowed(boolean yieldAllowed) {
            built.yieldAllowed = yieldAllowed;
            return this;
        }

        public Builder withExceptionAllowed(boolean exceptionAllowed) {
            built.exceptionAllowed = exceptionAllowed;
            return this;
        }

        public ContentProviderOperation build() {
            boolean needsValues =
                built.kind == Kind.UPDATE || (built.kind == Kind.ASSERT && built.expectedCount == null);
            if (needsValues && built.values.isEmpty()) throw new IllegalArgumentException("Empty values");
            ContentProviderOperation copy = Fields.copy(
                ContentProviderOperation.class,
                built,
                new ContentProviderOperation()
            );
            copy.values = new HashMap<>(built.values);
            copy.extras = new HashMap<>(built.extras);
            copy.selectionArguments = new HashMap<>(built.selectionArguments);
            return copy;
        }
    }

    private ContentProviderOperation() {}

    public static Builder newInsert(Uri uri) {
        return new Builder(Kind.INSERT, uri);
    }

    public static Builder newUpdate(Uri uri) {
        return new Builder(Kind.UPDATE, uri);
    }

    public static Builder newDelete(Uri uri) {
        return new Builder(Kind.DELETE, uri);
    }

    public static Builder newAssertQuery(Uri uri) {
        return new Builder(Kind.ASSERT, uri);
    }

    public static Builder newCall(Uri uri, String method, String argument) {
        Builder builder = new Builder(Kind.CALL, uri);
        builder.built.method = method;
        builder.built.argument = argument;
        return builder;
    }

    public Uri getUri() {
        return uri;
    }

    public boolean isYieldAllowed() {
        return yieldAllowed;
    }

    public boolean isExceptionAllowed() {
        return exceptionAllowed;
    }

    public boolean isInsert() {
        return kind == Kind.INSERT;
    }

    public boolean isUpdate() {
        return kind == Kind.UPDATE;
    }

    public boolean isDelete() {
        return kind == Kind.DELETE;
    }

    public boolean isAssertQuery() {
        return kind == Kind.ASSERT;
    }

    public boolean isReadOperation() {
        return kind == Kind.ASSERT;
    }

    public boolean isCall() {
        return kind == Kind.CALL;
    }

    public boolean isWriteOperation() {
        return isInsert() || isUpdate() || isDelete();
    }

    private static Object resolve(Object value, ContentProviderResult[] results, int count) {
        return value instanceof BackReference reference ? reference.resolve(results, count) : value;
    }

    public ContentValues resolveValueBackReferences(ContentProviderResult[] results, int count) {
        if (values.isEmpty()) return null;
        ContentValues resolved = new ContentValues();
        values.forEach((key, value) -> resolved.putObject(key, resolve(value, results, count)));
        return resolved;
    }

    public Bundle resolveExtrasBackReferences(ContentProviderResult[] results, int count) {
        if (extras.isEmpty()) return null;
        Bundle resolved = new Bundle();
        extras.forEach((key, value) -> resolved.putObject(key, resolve(value, results, count)));
        return resolved;
    }

    public String[] resolveSelectionArgsBackReferences(ContentProviderResult[] results, int count) {
        if (selectionArguments.isEmpty()) return null;
        String[] resolved = new String[Collections.max(selectionArguments.keySet()) + 1];
        selectionArguments.forEach((i, value) -> resolved[i] = Objects.toString(resolve(value, results, count), null));
        return resolved;
    }

    public ContentProviderResult apply(ContentProvider provider, ContentProviderResult[] results, int count)
        throws OperationApplicationException {
        try {
            return perform(provider, results, count);
        } catch (OperationApplicationException | RuntimeException e) {
            if (exceptionAllowed) return new ContentProviderResult(e);
            throw e;
        }
    }

    private ContentProviderResult perform(ContentProvider provider, ContentProviderResult[] results, int count)
        throws OperationApplicationException {
        ContentValues row = resolveValueBackReferences(results, count);
        Bundle all = resolveExtrasBackReferences(results, count);
        Bundle query = new QueryArguments(
            selection,
            resolveSelectionArgsBackReferences(results, count),
            null
        ).toBundle();
        if (all == null) all = query;
        else if (query != null) all.putAll(query);
        return switch (kind) {
            case CALL -> new ContentProviderResult(
                null,
                null,
                provider.call(uri.getAuthority(), method, argument, all),
                null
            );
            case INSERT -> inserted(provider.insert(uri, row, all));
            case UPDATE -> counted(provider.update(uri, row, all));
            case DELETE -> counted(provider.delete(uri, all));
            case ASSERT -> counted(countEqualRows(provider, row == null ? new ContentValues() : row, all));
        };
    }

    private ContentProviderResult inserted(Uri made) throws OperationApplicationException {
        if (made == null) throw new OperationApplicationException("Insert into " + uri + " returned no result");
        return new ContentProviderResult(made);
    }

    private ContentProviderResult counted(int rows) throws OperationApplicationException {
        if (expectedCount != null && expectedCount != rows) throw new OperationApplicationException(
            "Expected " + expectedCount + " rows but actual " + rows
        );
        return new ContentProviderResult(rows);
    }

    private int countEqualRows(ContentProvider provider, ContentValues expected, Bundle query)
        throws OperationApplicationException {
        String[] columns = expected.keySet().toArray(new String[0]);
        try (Cursor rows = provider.query(uri, columns.length == 0 ? null : columns, query, null)) {
            while (rows.moveToNext()) {
                for (int i = 0; i < columns.length; i++) {
                    String wanted = expected.getAsString(columns[i]);
                    if (!Objects.equals(wanted, rows.getString(i))) throw new OperationApplicationException(
                        "Found value " + rows.getString(i) + " when expected " + wanted + " for column " + columns[i]
                    );
                }
            }
            return rows.getCount();
        }
    }

    @Override
    public String toString() {
        return "ContentProviderOperation(" + kind + " " + uri + ")";
    }

    private ContentProviderOperation(Parcel in) {
        Fields.read(ContentProviderOperation.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(ContentProviderOperation.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ContentProviderOperation> CREATOR = new SimpleCreator<>(
        ContentProviderOperation::new,
        ContentProviderOperation[]::new
    );
}
