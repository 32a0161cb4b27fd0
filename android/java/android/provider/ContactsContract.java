package android.provider;

import android.net.Uri;

/** The addresses of a provider that the device lacks, so a query of one gives null. */
public final class ContactsContract {

    public static final String AUTHORITY = "com.android.contacts";
    public static final Uri AUTHORITY_URI = Uri.parse("content://" + AUTHORITY);

    public static class Contacts {

        public static final Uri CONTENT_URI = uriOf("contacts");

        private Contacts() {}
    }

    public static final class RawContacts {

        public static final Uri CONTENT_URI = uriOf("raw_contacts");

        private RawContacts() {}
    }

    public static final class Data {

        public static final Uri CONTENT_URI = uriOf("data");

        private Data() {}
    }

    public static final class CommonDataKinds {

        public static final class Phone {

            public static final Uri CONTENT_URI = uriOf("data/phones");

            private Phone() {}
        }

        public static final class Email {

            public static final Uri CONTENT_URI = uriOf("data/emails");

            private Email() {}
        }

        private CommonDataKinds() {}
    }

    private static Uri uriOf(String table) {
        return Uri.withAppendedPath(AUTHORITY_URI, table);
    }
}
