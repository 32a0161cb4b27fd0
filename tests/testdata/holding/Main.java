import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Each argument is SHAPE:MIB. It holds that much in pieces of that shape, says how it went, and lets go. */
public class Main {

    static Object mebibyte(String shape) {
        switch (shape) {
            case "arrays":
                return new byte[1 << 20];
            case "direct":
                return ByteBuffer.allocateDirect(1 << 20);
            default:
                Object[] pieces = new Object[1 << 12];
                for (int i = 0; i < pieces.length; i++) pieces[i] = new byte[232];
                return pieces;
        }
    }

    static void hold(String shape, int size) {
        List<Object> kept = new ArrayList<>();
        if (shape.equals("whole")) kept.add(new byte[size << 20]);
        else while (kept.size() < size) kept.add(mebibyte(shape));
    }

    public static void main(String[] args) {
        for (String arg : args) {
            String[] parts = arg.split(":");
            try {
                hold(parts[0], Integer.parseInt(parts[1]));
                System.out.println("held " + arg);
            } catch (OutOfMemoryError e) {
                System.out.println("no room for " + arg);
            }
        }
    }
}
