package android.util;

/** Where a reader or writer of JSON is within the document, an array or an object. */
enum JsonPlace {
    BEFORE_DOCUMENT,
    AFTER_DOCUMENT,
    ARRAY_START,
    AFTER_ELEMENT,
    OBJECT_START,
    AFTER_NAME,
    AFTER_MEMBER
}
