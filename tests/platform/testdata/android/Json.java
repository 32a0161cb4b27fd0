import java.util.*;
import org.json.*;

/** Prints what org.json makes of good, odd and bad input. */
public class Json {

    public static void main(String[] args) throws Exception {
        for (String text : new String[] {
            "{\"z\":1,\"a\":[true,null,2.50,1e3,9999999999,\"x/\\u0001\\n\u00e9\"],\"o\":{},\"e\":[]}",
            "{a='b'; c=>0x1F, d:017, e:TRUE, f:word} rest",
            "/* c */ [1,,2,] # d",
            "[,]",
            "[1 2]",
            "{\"a\" 1}",
            "{1:2}",
            "{\"a\":1,}",
            "[\"\\u12\"]",
            "[",
            "",
            "{\"a\":-0.0,\"b\":\"12.9\"}",
            "[NaN]",
            "/*"
        }) {
            try {
                Object value = new JSONTokener(text).nextValue();
                System.out.println(value);
                System.out.println(
                    value instanceof JSONObject o
                        ? o.toString(2) + o.optInt("b", 7) + o.optString("c") + o.getInt("z")
                        : ((JSONArray) value).getString(1)
                );
            } catch (JSONException e) {
                System.out.println(e.getMessage());
            }
        }
        JSONObject built = new JSONObject()
            .put("n", 1L)
            .accumulate("n", "two")
            .put("list", new JSONArray(List.of(1.0, 'c', Map.of("k", new int[] { 3 }))));
        System.out.println(built + " " + built.names().join("|") + " " + JSONObject.quote("\t"));
        System.out.println(new JSONStringer().object().key("a").array().value(1).value(null).endArray().endObject());
        try {
            built.getJSONObject("n");
        } catch (JSONException e) {
            System.out.println(e.getMessage());
        }
    }
}
