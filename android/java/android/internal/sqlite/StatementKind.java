package android.internal.sqlite;

import android.database.DatabaseUtils;
import java.util.Locale;

/** What a statement does, as Android tells it: by its first three letters. */
public enum StatementKind {
    SELECT(DatabaseUtils.STATEMENT_SELECT),
    UPDATE(DatabaseUtils.STATEMENT_UPDATE),
    ATTACH(DatabaseUtils.STATEMENT_ATTACH),
    BEGIN(DatabaseUtils.STATEMENT_BEGIN),
    COMMIT(DatabaseUtils.STATEMENT_COMMIT),
    ABORT(DatabaseUtils.STATEMENT_ABORT),
    PRAGMA(DatabaseUtils.STATEMENT_PRAGMA),
    DDL(DatabaseUtils.STATEMENT_DDL),
    UNPREPARED(DatabaseUtils.STATEMENT_UNPREPARED),
    OTHER(DatabaseUtils.STATEMENT_OTHER);

    public final int number;

    StatementKind(int number) {
        this.number = number;
    }

    public static StatementKind of(String sql) {
        String text = sql.trim();
        if (text.length() < 3) return OTHER;
        return switch (text.substring(0, 3).toUpperCase(Locale.ROOT)) {
            case "SEL" -> SELECT;
            case "INS", "UPD", "REP", "DEL" -> UPDATE;
            case "ATT" -> ATTACH;
            case "BEG" -> BEGIN;
            case "COM", "END" -> COMMIT;
            case "ROL" -> text.toUpperCase(Locale.ROOT).contains(" TO ") ? OTHER : ABORT;
            case "PRA" -> PRAGMA;
            case "CRE", "DRO", "ALT" -> DDL;
            case "ANA", "DET" -> UNPREPARED;
            default -> OTHER;
        };
    }

    public boolean controlsTransaction() {
        return this == BEGIN || this == COMMIT || this == ABORT;
    }

    boolean isReusable() {
        return this == SELECT || this == UPDATE || this == BEGIN || this == COMMIT;
    }
}
