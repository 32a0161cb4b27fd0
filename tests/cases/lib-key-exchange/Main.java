import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.KDF;
import javax.crypto.KEM;
import javax.crypto.spec.HKDFParameterSpec;

public class Main {

    public static void main(String[] args) throws Exception {
        var spec = HKDFParameterSpec.ofExtract().addIKM("key".getBytes()).thenExpand("label".getBytes(), 16);
        System.out.println(HexFormat.of().formatHex(KDF.getInstance("HKDF-SHA256").deriveData(spec)));

        KeyPair keys = KeyPairGenerator.getInstance("ML-KEM-512").generateKeyPair();
        KEM kem = KEM.getInstance("ML-KEM");
        KEM.Encapsulated sent = kem.newEncapsulator(keys.getPublic()).encapsulate();
        byte[] received = kem.newDecapsulator(keys.getPrivate()).decapsulate(sent.encapsulation()).getEncoded();
        System.out.println(sent.encapsulation().length + " " + Arrays.equals(sent.key().getEncoded(), received));
    }
}
