package org.xmlpull.v1;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

public interface XmlPullParser {
    String FEATURE_PROCESS_DOCDECL = "http://xmlpull.org/v1/doc/features.html#process-docdecl";
    String FEATURE_PROCESS_NAMESPACES = "http://xmlpull.org/v1/doc/features.html#process-namespaces";
    String FEATURE_REPORT_NAMESPACE_ATTRIBUTES = "http://xmlpull.org/v1/doc/features.html#report-namespace-prefixes";
    String FEATURE_VALIDATION = "http://xmlpull.org/v1/doc/features.html#validation";
    String NO_NAMESPACE = "";
    int START_DOCUMENT = 0;
    int END_DOCUMENT = 1;
    int START_TAG = 2;
    int END_TAG = 3;
    int TEXT = 4;
    int CDSECT = 5;
    int ENTITY_REF = 6;
    int IGNORABLE_WHITESPACE = 7;
    int PROCESSING_INSTRUCTION = 8;
    int COMMENT = 9;
    int DOCDECL = 10;
    String[] TYPES = {
        "START_DOCUMENT",
        "END_DOCUMENT",
        "START_TAG",
        "END_TAG",
        "TEXT",
        "CDSECT",
        "ENTITY_REF",
        "IGNORABLE_WHITESPACE",
        "PROCESSING_INSTRUCTION",
        "COMMENT",
        "DOCDECL"
    };

    void setFeature(String name, boolean on) throws XmlPullParserException;
    boolean getFeature(String name);
    void setProperty(String name, Object value) throws XmlPullParserException;
    Object getProperty(String name);
    void setInput(Reader in) throws XmlPullParserException;
    void setInput(InputStream in, String charset) throws XmlPullParserException;
    String getInputEncoding();
    void defineEntityReplacementText(String entity, String replacement) throws XmlPullParserException;

    int next() throws XmlPullParserException, IOException;
    int nextToken() throws XmlPullParserException, IOException;
    int nextTag() throws XmlPullParserException, IOException;
    String nextText() throws XmlPullParserException, IOException;
    void require(int type, String namespace, String name) throws XmlPullParserException, IOException;

    int getEventType() throws XmlPullParserException;
    int getDepth();
    String getName();
    String getNamespace();
    String getPrefix();
    String getText();
    char[] getTextCharacters(int[] startAndLength);
    boolean isWhitespace() throws XmlPullParserException;
    boolean isEmptyElementTag() throws XmlPullParserException;
    int getLineNumber();
    int getColumnNumber();
    String getPositionDescription();

    int getNamespaceCount(int depth) throws XmlPullParserException;
    String getNamespacePrefix(int index) throws XmlPullParserException;
    String getNamespaceUri(int index) throws XmlPullParserException;
    String getNamespace(String prefix);

    int getAttributeCount();
    String getAttributeNamespace(int index);
    String getAttributeName(int index);
    String getAttributePrefix(int index);
    String getAttributeType(int index);
    boolean isAttributeDefault(int index);
    String getAttributeValue(int index);
    String getAttributeValue(String namespace, String name);
}
