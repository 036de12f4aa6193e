using System;
using System.Linq;
using System.Numerics;

namespace Homework {
    class Program {
        static int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1);

        static void Main() {
            Console.ReadLine();
            BigInteger sum = Console.ReadLine().Split().Sum(int.Parse);
            Console.WriteLine(sum + Depth(500000) - 500000 + "예".Length - 1);
        }
    }
}
