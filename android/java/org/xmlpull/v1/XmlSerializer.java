package org.xmlpull.v1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

public interface XmlSerializer {
    XmlSerializer attribute(String namespace, String name, String value) throws IOException;
    void cdsect(String text) throws IOException;
    void comment(String text) throws IOException;
    void docdecl(String text) throws IOException;
    void endDocument() throws IOException;
    XmlSerializer endTag(String namespace, String name) throws IOException;
    void entityRef(String name) throws IOException;
    void flush() throws IOException;
    int getDepth();
    boolean getFeature(String name);
    String getName();
    String getNamespace();
    String getPrefix(String namespace, boolean generate);
    Object getProperty(String name);
    void ignorableWhitespace(String text) throws IOException;
    void processingInstruction(String text) throws IOException;
    void setFeature(String name, boolean on);
    void setOutput(OutputStream out, String charset) throws IOException;
    void setOutput(Writer out) throws IOException;
    void setPrefix(String prefix, String namespace) throws IOException;
    void setProperty(String name, Object value);
    void startDocument(String charset, Boolean standalone) throws IOException;
    XmlSerializer startTag(String namespace, String name) throws IOException;
    XmlSerializer text(String text) throws IOException;
    XmlSerializer text(char[] text, int start, int length) throws IOException;
}
