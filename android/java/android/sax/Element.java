package android.sax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A place in a document, with the listeners for the elements that are found there. */
public class Element {

    record Name(String uri, String localName) {
        @Override
        public String toString() {
            return "'" + (uri.isEmpty() ? "" : uri + ":") + localName + "'";
        }
    }

    final Name name;
    final Map<Name, Element> children = new HashMap<>();
    final List<Element> required = new ArrayList<>();
    StartElementListener onStart;
    EndElementListener onEnd;
    EndTextElementListener onText;

    Element(Name name) {
        this.name = name;
    }

    public Element getChild(String localName) {
        return getChild("", localName);
    }

    public Element getChild(String uri, String localName) {
        if (onText != null) throw new IllegalStateException(name + " has a listener for text, so it can have no child");
        return children.computeIfAbsent(new Name(uri, localName), Element::new);
    }

    public Element requireChild(String localName) {
        return requireChild("", localName);
    }

    public Element requireChild(String uri, String localName) {
        Element child = getChild(uri, localName);
        required.add(child);
        return child;
    }

    public void setElementListener(ElementListener listener) {
        setStartElementListener(listener);
        setEndElementListener(listener);
    }

    public void setTextElementListener(TextElementListener listener) {
        setStartElementListener(listener);
        setEndTextElementListener(listener);
    }

    public void setStartElementListener(StartElementListener listener) {
        requireUnset(onStart);
        onStart = listener;
    }

    public void setEndElementListener(EndElementListener listener) {
        requireUnset(onEnd);
        onEnd = listener;
    }

    public void setEndTextElementListener(EndTextElementListener listener) {
        requireUnset(onText);
        if (!children.isEmpty()) throw new IllegalStateException(
            name + " has a child, so it can have no listener for text"
        );
        onText = listener;
    }

    private void requireUnset(Object listener) {
        if (listener != null) throw new IllegalStateException(name + " has such a listener already");
    }

    @Override
    public String toString() {
        return name.toString();
    }
}
