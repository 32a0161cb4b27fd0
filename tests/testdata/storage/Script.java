import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import java.math.BigDecimal;
import java.util.Scanner;
import java.util.StringJoiner;

/** Runs each line of its input as a statement, and prints the rows. */
public class Script {

    public static void main(String[] args) {
        SQLiteDatabase db = SQLiteDatabase.openOrCreateDatabase(args[0], null);
        for (Scanner in = new Scanner(System.in, "UTF-8"); in.hasNextLine(); ) {
            try (Cursor rows = db.rawQuery(in.nextLine(), null)) {
                while (rows.moveToNext()) System.out.println(row(rows));
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }

    static String row(Cursor rows) {
        StringJoiner row = new StringJoiner("|");
        for (int i = 0; i < rows.getColumnCount(); i++) {
            boolean isReal = rows.getType(i) == Cursor.FIELD_TYPE_FLOAT;
            row.add(isReal ? BigDecimal.valueOf(rows.getDouble(i)).toString() : rows.getString(i));
        }
        return row.toString();
    }
}
