public class Main {

    static StringBuffer log = new StringBuffer();

    static void step(int mode, int at) {
        log.append(at).append(' ');
        if (mode == at) throw new IllegalStateException("at " + at);
    }

    static long nested(int mode) {
        long result = 1;
        try {
            try {
                step(mode, 1);
                if (mode == 7) return result;
            } finally {
                try {
                    step(mode, 2);
                    result += 10;
                } catch (IllegalStateException e) {
                    result += 100;
                } finally {
                    step(mode, 3);
                }
            }
            step(mode, 4);
        } finally {
            step(mode, 5);
            if (mode == 8) return -result;
        }
        return result;
    }

    static long leaving(int mode) {
        int sum = 0;
        outer: for (int i = 0; i < 4; i++) {
            try {
                try {
                    step(mode, i);
                    if (i == 2) continue;
                    sum += i;
                } finally {
                    if (mode == i) continue outer;
                    if (mode == i + 5) break;
                }
            } finally {
                sum *= 3;
            }
        }
        return sum;
    }

    static synchronized long arrays(int mode) {
        boolean[] flags = new boolean[2];
        byte[] bytes = new byte[2];
        try {
            step(mode, 1);
        } finally {
            flags[1] = true;
            bytes[1] = -3;
        }
        return flags[1] ? bytes[1] : 0;
    }

    public static void main(String[] args) {
        for (int which = 0; which < 3; which++) {
            for (int mode = 0; mode < 9; mode++) {
                try {
                    log.append(which == 0 ? nested(mode) : which == 1 ? leaving(mode) : arrays(mode));
                } catch (IllegalStateException e) {
                    log.append(e.getMessage()).append(" from line ").append(e.getStackTrace()[1].getLineNumber());
                }
                System.out.println(log);
                log.setLength(0);
            }
        }
    }
}
