package javax.xml.parsers;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("javax.xml.parsers.DocumentBuilderFactory")
final class DocumentBuilderFactoryHooks {

    static final String LOADS_DTD = "http://apache.org/xml/features/nonvalidating/load-external-dtd";

    /** Android's parser fetches no DTD. */
    @Hook
    static DocumentBuilderFactory newInstance() throws ParserConfigurationException {
        DocumentBuilderFactory factory = newInstance();
        if (Android.isOn() && factory.getClass().getClassLoader() == null) factory.setFeature(LOADS_DTD, false);
        return factory;
    }
}
