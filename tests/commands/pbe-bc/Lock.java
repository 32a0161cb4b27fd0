import javax.crypto.*;
import javax.crypto.spec.*;

public class Lock {

    public static String key(String word) throws Exception {
        var spec = new PBEKeySpec(word.toCharArray(), "saltsalt".getBytes(), 64, 256);
        return new java.math.BigInteger(
            1,
            SecretKeyFactory.getInstance("PBEWITHSHAAND256BITAES-CBC-BC").generateSecret(spec).getEncoded()
        ).toString(16);
    }
}
