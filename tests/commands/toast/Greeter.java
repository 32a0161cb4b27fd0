import android.content.Context;
import android.widget.Toast;

public class Greeter {

    static void greet(Context context) {
        Toast.makeText(context, "Hello", Toast.LENGTH_SHORT).show();
    }
}
