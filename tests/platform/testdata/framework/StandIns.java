import android.content.Context;
import android.content.Intent;
import android.graphics.Rect;
import android.hardware.Camera;
import android.media.MediaCodec;
import android.net.Uri;
import android.os.Debug;
import android.renderscript.RSIllegalArgumentException;
import android.service.dreams.DreamService;
import android.util.Size;
import android.view.Window;
import java.lang.reflect.Field;
import java.util.List;

/** Classes that nobody has written, and what keeps an app out of the framework's own. */
class StandIns {

    //=> [true, true, 1]
    static Object haveTheirSupertypesAndConstants() throws Exception {
        return List.of(
            Context.class.isAssignableFrom(DreamService.class),
            Window.Callback.class.isAssignableFrom(DreamService.class),
            MediaCodec.class.getField("BUFFER_FLAG_KEY_FRAME").get(null)
        );
    }

    //=> !lacks Landroid/hardware/Camera;->open()Landroid/hardware/Camera;
    static Object methodIsAbsent() {
        return Camera.open();
    }

    //=> !lacks Landroid/media/MediaCodec$CryptoInfo;-><init>()V
    static Object constructorIsAbsent() {
        return new MediaCodec.CryptoInfo();
    }

    //=> !lacks Landroid/provider/CallLog;->CONTENT_URI:Landroid/net/Uri;
    static Object fieldIsAbsent() {
        return android.provider.CallLog.CONTENT_URI;
    }

    //=> !Replace it:
    //=>   Landroid/os/Debug;->dumpHprofData(Ljava/lang/String;)V
    static void methodOfAWrittenClassIsAbsent() throws Exception {
        Debug.dumpHprofData("x");
    }

    //=> android.intent.action.AIRPLANE_MODE
    static Object writtenClassHasEveryConstant() throws Exception {
        return Intent.class.getField("ACTION_AIRPLANE_MODE_CHANGED").get(null);
    }

    //=> own
    static Object canBeExtended() {
        class Dream extends DreamService {

            @Override
            public String toString() {
                return "own";
            }
        }
        return new Dream().toString();
    }

    //=> bad
    static Object exceptionKeepsItsMessage() {
        return new RSIllegalArgumentException("bad").getMessage();
    }

    //=> 3
    static Object privateFieldsCanBeRead() throws Exception {
        Field width = Size.class.getDeclaredField("width");
        width.setAccessible(true);
        return width.get(new Size(3, 4));
    }

    //=> !IllegalAccessException
    static Object internalsCannotBeCalled() throws Exception {
        return Class.forName("android.internal.Assets").getMethod("read", String.class).invoke(null, "resources.apk");
    }

    //=> !InaccessibleObjectException
    static void internalsCannotBeOpened() throws Exception {
        Rect.CREATOR.getClass().getDeclaredField("reader").setAccessible(true);
    }

    //=> !IllegalAccessException
    static Object internalsGiveNoHandles() throws Exception {
        var type = java.lang.invoke.MethodType.methodType(String.class);
        return java.lang.invoke.MethodHandles.lookup().findStatic(
            Class.forName("android.internal.AppProcess"),
            "name",
            type
        );
    }

    //=> !closed to private lookups
    static Object noClassCanBeDefinedInIt() throws Exception {
        return java.lang.invoke.MethodHandles.privateLookupIn(Rect.class, java.lang.invoke.MethodHandles.lookup());
    }

    //=> true
    static Object classLoadersFindIt() throws Exception {
        return StandIns.class.getClassLoader().loadClass("android.net.Uri") == Uri.class;
    }
}
