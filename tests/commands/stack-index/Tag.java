public class Tag {

    static String who() {
        return Thread.currentThread().getStackTrace()[3].getMethodName();
    }

    static String charge() {
        return who();
    }

    static String pay() {
        return charge();
    }
}
