package sun.nio.ch;

import java.nio.channels.Channel;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("sun.nio.ch.InheritedChannel")
final class InheritedChannelPatch {

    @Replace
    public static Channel getChannel() {
        return null;
    }
}
