package android.nfc;

import android.content.Context;

/** The device has no NFC, so there is no adapter. */
public final class NfcAdapter {

    private NfcAdapter() {}

    public static NfcAdapter getDefaultAdapter(Context context) {
        return null;
    }
}
