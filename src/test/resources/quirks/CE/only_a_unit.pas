// Says: not to a program
unit Main;
interface
implementation
end.
