// Says: Runtime error 200
var n: longint;
begin
  readln(n);
  writeln(n div (n - 1))
end.
