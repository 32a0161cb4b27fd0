import lib.*;
import lib.Marks.*;

@OnMethods
@All
@Kept
@Kept
class Bad {

    Things.Guarded guarded;
    Things.Hidden hidden;
    Things<Object> unbounded;

    void use(Things<String> things) {
        things.pick(1);
        things.secret++;
        new Things.Inner<String>();
        new Things.Color();
        switch (things.hashCode()) {
            case Things.COMPUTED:
            case Things.variable:
            case Things.ZERO:
            case Things.FIRST_ZERO:
        }
        switch ("") {
            case Things.NULL:
        }
    }

    void unhandled(Things<String> things) {
        things.read();
    }
}
