import android.icu.text.*;
import android.icu.util.*;
import android.system.*;
import java.io.FileOutputStream;
import java.util.Date;
import java.util.Locale;

public class Main {

    static void icu() throws Exception {
        DateFormat month = DateFormat.getInstanceForSkeleton("yMMMM", Locale.FRANCE);
        month.setTimeZone(TimeZone.getTimeZone("UTC"));
        month.setContext(DisplayContext.CAPITALIZATION_FOR_STANDALONE);
        System.out.println(month.format(new Date(0)));
        Calendar calendar = new GregorianCalendar(2024, Calendar.FEBRUARY, 28);
        calendar.add(Calendar.DATE, 1);
        SimpleDateFormat days = new SimpleDateFormat("uuuu-MM-dd", Locale.US);
        System.out.println(days.format(calendar) + " " + days.parse("2024-02-29").equals(calendar.getTime()));
        System.out.println(TimeZone.getTimeZone("Nowhere").getID() + " " + TimeZone.getTimeZone("JST").getRawOffset());
        System.out.println(
            NumberFormat.getInstance(ULocale.GERMANY).format(1234.5) + " " + new DecimalFormat("0.00").format(7)
        );
        System.out.println(DecimalFormatSymbols.getInstance(Locale.forLanguageTag("fa")).getDigitStrings()[3]);
        ULocale hebrew = ULocale.forLocale(Locale.forLanguageTag("he-IL"));
        System.out.println(hebrew + " " + hebrew.isRightToLeft() + " " + ULocale.TAIWAN.getScript());
    }

    static void os() throws Exception {
        Os.mkdir("/tmp/own", 0777);
        try (FileOutputStream out = new FileOutputStream("/tmp/own/a")) {
            Os.write(out.getFD(), new byte[5], 0, 5);
            System.out.println(Os.lseek(out.getFD(), -2, OsConstants.SEEK_END));
        }
        Os.symlink("a", "/tmp/own/b");
        Os.chmod("/tmp/own/a", 0640);
        StructStat stat = Os.stat("/tmp/own/b");
        System.out.printf(
            "%o %d %b%n",
            stat.st_mode,
            stat.st_size,
            OsConstants.S_ISLNK(Os.lstat("/tmp/own/b").st_mode)
        );
        for (String path : new String[] { "/tmp/own", "/tmp/absent" }) {
            try {
                Os.remove(path);
            } catch (ErrnoException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        icu();
        os();
        Class<?> runtime = Class.forName("dalvik.system.VMRuntime");
        System.out.println(
            runtime.getMethod("getTargetSdkVersion").invoke(runtime.getMethod("getRuntime").invoke(null))
        );
    }
}
