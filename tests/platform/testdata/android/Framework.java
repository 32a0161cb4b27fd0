import android.os.*;
import android.text.TextUtils;
import android.util.*;
import java.security.*;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.*;

public class Framework {

    static String encode(byte[] data, int flags) {
        return Base64.encodeToString(data, flags);
    }

    static String decode(String text, int flags) {
        return HexFormat.of().formatHex(Base64.decode(text, flags));
    }

    static String utilities() {
        SparseArray<String> sparse = new SparseArray<>();
        for (int key : new int[] { 9, -1, 4, 7, 2, 4 }) sparse.put(key, "v" + key);
        sparse.remove(7);
        Log.w("tag", "two\nlines");
        long before = SystemClock.uptimeMillis();
        SystemClock.sleep(2);
        return TextUtils.join("|", new Object[] {
            sparse,
            sparse.indexOfKey(5),
            Pair.create(1, null),
            TextUtils.split("a,,", ",").length,
            Build.VERSION.SDK_INT,
            Build.MODEL,
            SystemClock.uptimeMillis() - before >= 2,
            System.getProperty("java.vm.name")
        });
    }

    static String encrypt(String name, String provider, String keyLabel, int keyLength, int ivLength) throws Exception {
        Cipher cipher = provider == null ? Cipher.getInstance(name) : Cipher.getInstance(name, provider);
        cipher.init(
            Cipher.ENCRYPT_MODE,
            new SecretKeySpec(new byte[keyLength], keyLabel),
            new IvParameterSpec(new byte[ivLength])
        );
        return HexFormat.of().formatHex(cipher.doFinal());
    }

    static boolean isRawRsa(String name) throws Exception {
        var one = java.math.BigInteger.ONE;
        var spec = new java.security.spec.RSAPublicKeySpec(
            one.shiftLeft(511).add(one),
            java.math.BigInteger.valueOf(3)
        );
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(Cipher.ENCRYPT_MODE, KeyFactory.getInstance("RSA").generatePublic(spec));
        return new java.math.BigInteger(1, cipher.doFinal(new byte[] { 5 })).toString().equals("125");
    }
}
