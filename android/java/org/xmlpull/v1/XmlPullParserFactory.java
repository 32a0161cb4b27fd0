package org.xmlpull.v1;

import android.internal.xml.PullParser;
import android.internal.xml.Serializer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** As on a device, it always makes the platform's own parser and serializer. */
@SuppressWarnings("rawtypes")
public class XmlPullParserFactory {

    public static final String PROPERTY_NAME = "org.xmlpull.v1.XmlPullParserFactory";

    protected ArrayList parserClasses = new ArrayList<>(List.of(PullParser.class));
    protected ArrayList serializerClasses = new ArrayList<>(List.of(Serializer.class));
    protected String classNamesLocation;
    protected HashMap<String, Boolean> features = new HashMap<>();

    protected XmlPullParserFactory() {}

    public static XmlPullParserFactory newInstance() throws XmlPullParserException {
        return new XmlPullParserFactory();
    }

    public static XmlPullParserFactory newInstance(String classNames, Class context) throws XmlPullParserException {
        return newInstance();
    }

    public void setFeature(String name, boolean on) throws XmlPullParserException {
        features.put(name, on);
    }

    public boolean getFeature(String name) {
        return features.getOrDefault(name, false);
    }

    public void setNamespaceAware(boolean on) {
        features.put(XmlPullParser.FEATURE_PROCESS_NAMESPACES, on);
    }

    public boolean isNamespaceAware() {
        return getFeature(XmlPullParser.FEATURE_PROCESS_NAMESPACES);
    }

    public void setValidating(boolean on) {
        features.put(XmlPullParser.FEATURE_VALIDATION, on);
    }

    public boolean isValidating() {
        return getFeature(XmlPullParser.FEATURE_VALIDATION);
    }

    public XmlPullParser newPullParser() throws XmlPullParserException {
        XmlPullParser parser = new PullParser();
        for (String name : features.keySet()) parser.setFeature(name, features.get(name));
        return parser;
    }

    public XmlSerializer newSerializer() throws XmlPullParserException {
        return new Serializer();
    }
}
