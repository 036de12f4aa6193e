class Program {
    static int Depth(int n) => 1 + Depth(n + 1);
    static void Main() { System.Console.WriteLine(Depth(0)); }
}
