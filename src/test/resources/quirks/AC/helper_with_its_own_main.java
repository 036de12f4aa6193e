// Says: ran the class Starter
import java.util.Scanner;

class Main {
    Main(int unused) {}

    void main() {
        Scanner in = new Scanner(System.in);
        System.out.println(in.tokens().skip(1).mapToInt(Integer::parseInt).sum());
    }
}

class Starter {
    public static void main(String[] arguments) {
        new Main(0).main();
    }
}
