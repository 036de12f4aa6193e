using System.Collections.Generic;
using System.Linq;

class Program {
    static void Main() {
        var kept = new List<int[]>();
        for (int i = 0; i < 200; i++) kept.Add(Enumerable.Repeat(i, 1 << 20).ToArray());
    }
}
