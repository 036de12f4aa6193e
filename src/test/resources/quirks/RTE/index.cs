// Says: IndexOutOfRangeException
class Program {
    static void Main() {
        System.Console.WriteLine((new int[1])[int.Parse(System.Console.ReadLine())]);
    }
}
