var n: longint;
begin readln(n); writeln(10 * n) end.
