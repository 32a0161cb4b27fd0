import android.app.ActivityThread;
import android.content.Context;
import android.content.SharedPreferences;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

class PreferencesCases {

    static SharedPreferences open(String name) {
        return ActivityThread.currentApplication().getSharedPreferences(name, Context.MODE_PRIVATE);
    }

    static Path fileOf(String name) throws Exception {
        Path folder = ActivityThread.currentApplication().getDataDir().toPath().resolve("shared_prefs");
        return Files.createDirectories(folder).resolve(name);
    }

    //=> <?xml version='1.0' encoding='utf-8' standalone='yes' ?>
    //=> <map>
    //=>     <float name="a" value="1.5" />
    //=>     <set name="b">
    //=>         <string>&lt;é&#10;</string>
    //=>     </set>
    //=> </map>
    static Object fileIsAndroidsXml() throws Exception {
        open("form").edit().putFloat("a", 1.5f).putStringSet("b", Set.of("<é\n")).commit();
        return Files.readString(fileOf("form.xml")).strip();
    }

    //=> true
    static Object everyValueComesBack() throws Exception {
        String odd = " \0\t\r\n\"'&<>]]>😀\ud800\uffff\u0085 ";
        SharedPreferences.Editor editor = open("first")
            .edit()
            .putString(odd, odd)
            .putString("", "")
            .putString(null, " ");
        editor
            .putInt("i", Integer.MIN_VALUE)
            .putLong("l", Long.MAX_VALUE)
            .putFloat("f", Float.NaN)
            .putBoolean("b", true);
        editor.putStringSet("none", Set.of()).putStringSet("some", Set.of(odd, "")).commit();
        Files.copy(fileOf("first.xml"), fileOf("second.xml"));
        return open("second").getAll().equals(open("first").getAll());
    }

    //=> {kept=1} {}
    static Object backupWinsAndDamageCountsAsEmpty() throws Exception {
        Files.writeString(fileOf("cut.xml"), "<map><int name='half' val");
        Files.writeString(fileOf("cut.xml.bak"), "\ufeff<map>\r\n<int name='kept' value='1'/></map>");
        Files.writeString(fileOf("damaged.xml"), "<map><int name='half' val");
        return open("cut").getAll() + " " + open("damaged").getAll();
    }

    //=> [a, null, b, b] {}
    static Object listenersHearOfChangesOnly() {
        List<String> heard = new ArrayList<>();
        SharedPreferences preferences = open("heard");
        SharedPreferences.OnSharedPreferenceChangeListener listener = (changed, key) -> heard.add(key);
        preferences.registerOnSharedPreferenceChangeListener(listener);
        preferences.edit().putInt("a", 1).apply();
        preferences.edit().putInt("a", 1).remove("absent").commit();
        preferences.edit().putInt("b", 2).clear().apply();
        preferences.edit().putString("b", null).apply();
        preferences.unregisterOnSharedPreferenceChangeListener(listener);
        return heard + " " + new TreeMap<>(preferences.getAll());
    }

    //=> !ClassCastException
    static Object wrongType() {
        open("typed").edit().putInt("a", 1).commit();
        return open("typed").getString("a", "");
    }
}
