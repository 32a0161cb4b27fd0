package android.provider;

import android.content.Context;
import android.net.Uri;

/** The addresses of providers that the device lacks, so a query of one gives null. */
public final class Telephony {

    public static final class Sms {

        public static final Uri CONTENT_URI = Uri.parse("content://sms");

        private Sms() {}

        public static String getDefaultSmsPackage(Context context) {
            return null;
        }
    }

    public static final class Threads {

        public static final Uri CONTENT_URI = Uri.parse("content://mms-sms/conversations");

        private Threads() {}
    }

    private Telephony() {}
}
