class Program { static void Main() { System.Console.WriteLine(System.Console.ReadLine() + "0"); } }
