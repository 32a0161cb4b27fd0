public class Probe {

    static Object run() throws Exception {
        var array = new android.util.SparseArray<String>();
        array.put(1, "a");
        array.put(2, "b");
        array.put(3, "c");
        array.removeAt(0);
        array.removeAt(1);
        return array;
    }
}
