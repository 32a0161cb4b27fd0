public class Main {

    public static void main(String[] args) throws Throwable {
        Folding.train();
        Types.train();
        Inlining.train();
        Memory.train();
        Loops.train();
        Exceptions.train();
        Cleanup.train();
        Unrolling.threeTurns(0);
    }
}
