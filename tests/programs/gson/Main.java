import com.google.gson.*;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import java.math.BigDecimal;
import java.util.*;

public class Main {

    static class Order {

        final long id;

        @SerializedName("état")
        Thread.State state = Thread.State.NEW;

        transient int skipped = 1;
        Map<String, double[]> weights = new TreeMap<>(Map.of("b", new double[] { 1e10, -0.5 }, "a", new double[0]));
        BigDecimal price = new BigDecimal("1.20");
        Order parent;

        Order(long id, Order parent) {
            this.id = id;
            this.parent = parent;
        }
    }

    public static void main(String[] args) {
        Gson gson = new GsonBuilder().setPrettyPrinting().serializeNulls().create();
        String json = gson.toJson(List.of(new Order(1L << 40, new Order(2, null))));
        List<Order> read = gson.fromJson(json, new TypeToken<List<Order>>() {}.getType());
        System.out.println(json + "\n" + gson.toJson(read).equals(json) + " " + read.get(0).skipped);
        try {
            gson.fromJson("{\"id\": \"x\"}", Order.class);
        } catch (JsonSyntaxException e) {
            System.out.println(e.getMessage());
        }
    }
}
