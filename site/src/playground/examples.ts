import { newWork, type Work } from "./work.ts";

const java = `import java.util.stream.IntStream;

public class Main {
    static boolean isPrime(int n) {
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) return false;
        }
        return n > 1;
    }

    public static void main(String[] args) {
        System.out.println("Hello from dex!");
        long primes = IntStream.range(0, 1_000_000)
                .filter(Main::isPrime)
                .count();
        System.out.println(primes + " primes below a million");
    }
}
`;

const smali = `.class public LMain;
.super Ljava/lang/Object;

# Dex is a register machine: v0 to v3 are this method's own.
.method public static main([Ljava/lang/String;)V
    .locals 4
    sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
    const-string v1, "Hello from dex!"
    invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(Ljava/lang/String;)V

    const/4 v1, 1
    const/4 v2, 5
    :next
    mul-int v3, v1, v1
    invoke-virtual {v0, v3}, Ljava/io/PrintStream;->println(I)V
    add-int/lit8 v1, v1, 1
    if-le v1, v2, :next
    return-void
.end method
`;

export function example(language: "java" | "smali"): Work {
  return newWork([{ name: `Main.${language}`, content: { java, smali }[language] }], "Project");
}
