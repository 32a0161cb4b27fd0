public class Who {

    static Object name() throws Exception {
        return Class.forName("android.app.ActivityThread").getMethod("currentPackageName").invoke(null);
    }
}
