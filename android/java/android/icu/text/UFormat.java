package android.icu.text;

import java.text.Format;

/** The superclass of ICU's formats. */
@SuppressWarnings("serial")
public abstract class UFormat extends Format {

    public UFormat() {}
}
