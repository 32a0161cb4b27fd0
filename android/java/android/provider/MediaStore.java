package android.provider;

import android.net.Uri;

/** The addresses of a provider that the device lacks, so a query of one gives null. */
public final class MediaStore {

    public static final String AUTHORITY = "media";
    public static final String VOLUME_EXTERNAL = "external";
    public static final String VOLUME_EXTERNAL_PRIMARY = "external_primary";
    public static final String VOLUME_INTERNAL = "internal";
    public static final Uri AUTHORITY_URI = Uri.parse("content://" + AUTHORITY);

    public static final class Images {

        public static final class Media {

            public static final Uri INTERNAL_CONTENT_URI = getContentUri(VOLUME_INTERNAL);
            public static final Uri EXTERNAL_CONTENT_URI = getContentUri(VOLUME_EXTERNAL);

            public static Uri getContentUri(String volume) {
                return uriOf(volume, "images/media");
            }
        }
    }

    public static final class Video {

        public static final class Media {

            public static final Uri INTERNAL_CONTENT_URI = getContentUri(VOLUME_INTERNAL);
            public static final Uri EXTERNAL_CONTENT_URI = getContentUri(VOLUME_EXTERNAL);

            public static Uri getContentUri(String volume) {
                return uriOf(volume, "video/media");
            }
        }
    }

    public static final class Audio {

        public static final class Media {

            public static final Uri INTERNAL_CONTENT_URI = getContentUri(VOLUME_INTERNAL);
            public static final Uri EXTERNAL_CONTENT_URI = getContentUri(VOLUME_EXTERNAL);

            public static Uri getContentUri(String volume) {
                return uriOf(volume, "audio/media");
            }
        }
    }

    public static final class Downloads {

        public static final Uri INTERNAL_CONTENT_URI = getContentUri(VOLUME_INTERNAL);
        public static final Uri EXTERNAL_CONTENT_URI = getContentUri(VOLUME_EXTERNAL);

        private Downloads() {}

        public static Uri getContentUri(String volume) {
            return uriOf(volume, "downloads");
        }
    }

    public static final class Files {

        public static Uri getContentUri(String volume) {
            return uriOf(volume, "file");
        }
    }

    private static Uri uriOf(String volume, String table) {
        return Uri.withAppendedPath(AUTHORITY_URI, volume + "/" + table);
    }
}
