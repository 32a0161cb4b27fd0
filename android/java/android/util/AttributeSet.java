package android.util;

/** The attributes of an XML element. */
public interface AttributeSet {
    int getAttributeCount();

    default String getAttributeNamespace(int index) {
        return null;
    }

    String getAttributeName(int index);
    int getAttributeNameResource(int index);
    String getPositionDescription();
    String getAttributeValue(int index);
    String getAttributeValue(String namespace, String name);
    int getAttributeListValue(int index, String[] options, int defaultValue);
    int getAttributeListValue(String namespace, String name, String[] options, int defaultValue);
    boolean getAttributeBooleanValue(int index, boolean defaultValue);
    boolean getAttributeBooleanValue(String namespace, String name, boolean defaultValue);
    int getAttributeResourceValue(int index, int defaultValue);
    int getAttributeResourceValue(String namespace, String name, int defaultValue);
    int getAttributeIntValue(int index, int defaultValue);
    int getAttributeIntValue(String namespace, String name, int defaultValue);
    int getAttributeUnsignedIntValue(int index, int defaultValue);
    int getAttributeUnsignedIntValue(String namespace, String name, int defaultValue);
    float getAttributeFloatValue(int index, float defaultValue);
    float getAttributeFloatValue(String namespace, String name, float defaultValue);
    String getIdAttribute();
    String getClassAttribute();
    int getIdAttributeResourceValue(int defaultValue);
    int getStyleAttribute();
}
