package java.util.zip;

import java.io.IOException;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

@Patch("java.util.zip.ZipInputStream")
final class ZipInputStreamHooks {

    /** Android keeps new apps from entries that would be unpacked outside their folder. */
    @Hook
    ZipEntry getNextEntry() throws IOException {
        ZipEntry entry = getNextEntry();
        if (entry != null && Android.isOn() && !Android.targetsBelow(OldHabits.STRICT_INPUT)) {
            String name = entry.getName();
            if (name.startsWith("/") || ("/" + name + "/").contains("/../")) throw new ZipException(
                "Invalid zip entry path: " + name
            );
        }
        return entry;
    }
}
