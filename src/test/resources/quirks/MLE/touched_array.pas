var cells: array[1..100000000] of longint;
begin fillchar(cells, sizeof(cells), 1); writeln(cells[5]) end.
