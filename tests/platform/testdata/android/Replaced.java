import android.text.SpannableString;
import android.text.Spanned;

class Replaced {

    static String all() throws Exception {
        new android.media.MediaCodec.CryptoInfo().set(0, null, null, null, null, 0);
        boolean isDebugged = android.os.Debug.isDebuggerConnected();
        int cameras = android.hardware.Camera.getNumberOfCameras();
        Object secret = Class.forName("android.os.Secret").getMethod("name").invoke(null);
        return isDebugged + " " + cameras + " " + start(new SpannableString("")) + " " + secret;
    }

    static int start(Spanned text) {
        return text.getSpanStart(null);
    }
}
