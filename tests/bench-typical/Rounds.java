/** Runs a benchmark in the form that make bench reads. */
final class Rounds {

    interface Round {
        long checksum() throws Throwable;
    }

    static void run(String[] args, Round round) throws Throwable {
        long checksum = 0;
        for (int i = 1; i <= Integer.parseInt(args[0]); i++) {
            long start = System.nanoTime();
            checksum = round.checksum();
            System.err.println("round " + i + " " + (System.nanoTime() - start));
        }
        System.out.println("checksum " + checksum);
    }
}
