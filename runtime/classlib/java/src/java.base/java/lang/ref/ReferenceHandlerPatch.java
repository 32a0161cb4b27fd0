package java.lang.ref;

import jdk.internal.dextab.Patch;

@Patch("java.lang.ref.Reference$ReferenceHandler")
final class ReferenceHandlerPatch extends Thread {

    @Override
    public void start() {
        ReferencePatch.handler = this;
    }

    void startNow() {
        super.start();
    }
}
