// Says: Main.pas(2,7) Error: Identifier not found
begin n := 1 end.
