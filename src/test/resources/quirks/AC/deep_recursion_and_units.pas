program Homework;
uses math, sysutils;
var n, i, x, sum: longint;

function depth(n: longint): longint;
begin
  if n = 0 then depth := 0 else depth := 1 + depth(n - 1)
end;

begin
  readln(n);
  for i := 1 to n do begin read(x); sum += max(x, 0) end;
  writeln(IntToStr(sum + depth(1000000) - 1000000))
end.
