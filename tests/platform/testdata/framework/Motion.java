import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.VelocityTracker;
import android.view.animation.BounceInterpolator;
import android.view.animation.PathInterpolator;
import java.util.List;
import java.util.stream.Stream;

class Motion {

    //=> [500, -250]
    static Object velocityOfASteadyDrag() {
        VelocityTracker tracker = VelocityTracker.obtain();
        for (int t = 0; t < 80; t += 8) {
            tracker.addMovement(
                MotionEvent.obtain(0, t, t == 0 ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_MOVE, t / 2f, -t / 4f, 0)
            );
        }
        tracker.computeCurrentVelocity(1000);
        return List.of(Math.round(tracker.getXVelocity()), Math.round(tracker.getYVelocity()));
    }

    //=> [80, 100, 70]
    static Object interpolators() {
        float ease = new PathInterpolator(0.25f, 0.1f, 0.25f, 1).getInterpolation(0.5f);
        var bounce = new BounceInterpolator();
        return Stream.of(ease, bounce.getInterpolation(1), bounce.getInterpolation(0.4873f))
            .map(value -> Math.round(100 * value))
            .toList();
    }

    //=> [65, KEYCODE_F12]
    static Object keys() {
        var event = new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_A, 0, KeyEvent.META_SHIFT_LEFT_ON);
        return List.of(event.getUnicodeChar(), KeyEvent.keyCodeToString(KeyEvent.KEYCODE_F12));
    }
}
