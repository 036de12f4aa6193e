// Says: Main.cs(3,
class Program {
    static void Main() { int n = "one"; }
}
