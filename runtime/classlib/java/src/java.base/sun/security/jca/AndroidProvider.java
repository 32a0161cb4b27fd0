package sun.security.jca;

import java.security.Provider;

/** Answers to the name of one of Android's providers, with the services of all that are installed. */
@SuppressWarnings("serial")
final class AndroidProvider extends Provider {

    private final transient ProviderList installed;

    AndroidProvider(String name, ProviderList installed) {
        super(name, "1.0", "The JDK's providers under one of Android's names");
        this.installed = installed;
    }

    @Override
    public Service getService(String type, String algorithm) {
        return installed.getService(type, algorithm);
    }
}
