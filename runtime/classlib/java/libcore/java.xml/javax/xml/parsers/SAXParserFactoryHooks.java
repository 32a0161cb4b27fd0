package javax.xml.parsers;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import org.xml.sax.SAXException;

@Patch("javax.xml.parsers.SAXParserFactory")
final class SAXParserFactoryHooks {

    /** Android's parser gives local names unless it is told not to, and fetches no DTD. */
    @Hook
    static SAXParserFactory newInstance() throws ParserConfigurationException, SAXException {
        SAXParserFactory factory = newInstance();
        if (Android.isOn() && factory.getClass().getClassLoader() == null) {
            factory.setNamespaceAware(true);
            factory.setFeature(DocumentBuilderFactoryHooks.LOADS_DTD, false);
        }
        return factory;
    }
}
