// Needs: Java 25
void main() {
    IO.readln();
    IO.println(Arrays.stream(IO.readln().split(" ")).mapToInt(Integer::parseInt).sum());
}
