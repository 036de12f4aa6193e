# The built-in languages. docs/languages.md explains the keys, and its table is checked against this file.

# These have a class of their own, in a sub-package of dev.streamjudge.language.

c:
  title: C
  name-pattern: '(gnu|gcc|ansi)?c(89|90|99|11|17|18|2x|23)?|gcc|clang'
  endings: [c]
  class: toolchain.Gcc
  tool: gcc
  compiles-every-source: true
  install: 'run: sudo apt-get install gcc libc6-dev'
  missing-module: &header 'fatal error: (\S+): No such file'
  self-test: |
    #include <stdio.h>
    int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }

cpp:
  title: C++
  name-pattern: '(gnu)?(c\+\+|cpp|g\+\+|cxx|cc|clang\+\+)(98|03|0x|11|14|17|1z|20|2a|23|2b|26)?[\d.]*'
  endings: [cpp, cc, cxx, c++]
  class: toolchain.Gcc
  tool: g++
  compiles-every-source: true
  install: 'run: sudo apt-get install g++'
  missing-module: *header
  too-old: 'only available (with|from)|is not a member of .std::(ranges|views)|.(format|print|println|expected|flat_map). is not a member of .std'
  self-test: |
    #include <iostream>
    int main() { int a, b; std::cin >> a >> b; std::cout << a + b << "\n"; }

java:
  title: Java
  name-pattern: '(java|(open)?jdk)[\d.]*'
  endings: [java]
  time: 2t + 1
  memory: 2m + 16
  class: jvm.Java
  tool: javac
  compiles-every-source: true
  install: 'run streamjudge on a JDK, for instance after: sudo apt-get install default-jdk-headless'
  missing-module: 'package (\S+) does not exist'
  too-old: 'preview feature|are not supported in -source|symbol: +(class Sequenced|method (getFirst|getLast|addFirst|addLast|removeFirst|removeLast|reversed|clamp|ceilDiv)\()'
  self-test: |
    public class Main {
        public static void main(String[] arguments) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt());
        }
    }

kotlin:
  title: Kotlin
  name-pattern: '(kt|kotlin)(/?jvm)?[\d.]*'
  endings: [kt]
  time: 2t + 1
  memory: 2m + 16
  class: jvm.Kotlin
  tool: kotlinc
  compiles-every-source: true
  install: put the kotlinc of Kotlin's command-line compiler on the PATH
  self-test: |
    fun main() = println(readLine()!!.split(" ").map { it.toInt() }.sum())

javascript:
  title: JavaScript
  name-pattern: '(js|javascript|node(\.?js)?)v?[\d.]*'
  endings: [js, cjs, mjs]
  time: 3t + 2
  memory: 2m
  class: toolchain.Node
  tool: node
  install: 'run: sudo apt-get install nodejs'
  missing-module: 'Cannot find (?:module|package) ''([^'']+)'''
  too-old: '\b(toSorted|toReversed|toSpliced|with|findLast|findLastIndex|groupBy|union|intersection|at) is not a function'
  self-test: |
    const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
    console.log(String(a + b));

rust:
  title: Rust
  name-pattern: '(rs|rustc?)[\d.]*'
  endings: [rs]
  memory: m + 16
  class: toolchain.Rust
  tool: rustc
  install: 'put rustc and gcc on the PATH, for instance with: sudo apt-get install rustc gcc'
  missing-module: '(?:find crate for|unresolved import|undeclared crate or module|unlinked crate|file not found for module) `(\w+)'
  too-old: 'unstable library feature|is (experimental|unstable)'
  self-test: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
    }

go:
  title: Go
  name-pattern: 'go(lang)?[\d.]*'
  endings: [go]
  time: t + 2
  memory: m + 512
  class: toolchain.Go
  tool: go
  install: 'put go on the PATH, for instance with: sudo apt-get install golang-go'
  compiles-every-source: true
  missing-module: 'cannot find package "([^"]+)"'
  too-old: 'undefined: (min|max|clear)\b|requires go1|cannot range over'
  self-test: |
    package main
    import "fmt"
    func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }

# A file does not tell whether it was written for CPython or for PyPy, and about a third are for PyPy.
python:
  title: Python
  name-pattern: 'py(thon)?(3[\d.]*)?'
  endings: [py, py3]
  time: 3t + 2
  memory: 2m + 32
  second-chance: pypy
  class: toolchain.Python
  tool: python3
  install: 'run: sudo apt-get install python3'
  missing-module: &python-module '^ModuleNotFoundError: No module named ''(\w+)'
  too-old: &newer-python '^ImportError: cannot import name|^AttributeError: module ''\w+'' has no attribute|SyntaxError: f-string|^ +(type \w+ *[=\[]|(def|class) \w+\[|match .*:$)'
  self-test: &python-sum |
    print(sum(map(int, input().split())))

cpython:
  title: CPython
  name-pattern: 'cpython3[\d.]*'
  time: 3t + 2
  memory: 2m + 32
  class: toolchain.Python
  tool: python3
  install: 'run: sudo apt-get install python3'
  missing-module: *python-module
  too-old: *newer-python
  self-test: *python-sum

pypy:
  title: PyPy
  name-pattern: 'pypy(3[\d.]*)?'
  time: 3t + 2
  memory: 2m + 128
  class: toolchain.Python
  tool: pypy3
  install: 'run: sudo apt-get install pypy3'
  missing-module: *python-module
  too-old: *newer-python
  self-test: *python-sum

# These are only commands.

csharp:
  title: C#
  name-pattern: '(c#|cs|csharp|mono)[\d.]*'
  endings: [cs]
  time: 2t + 1
  memory: 2m + 64
  optional: true
  install: 'run: sudo apt-get install mono-mcs'
  file: Main.cs
  compile: [mcs, -optimize+, -debug, '-warn:0', '-langversion:latest', -unsafe, '-codepage:utf8', '-define:ONLINE_JUDGE',
    '-r:System.Numerics', '-out:$folder/Main.exe', $source]
  run: [mono, --debug, $folder/Main.exe]
  toolchain: Mono
  version: [mono, --version]
  paths: [/etc/mono]
  crash: '^Unhandled Exception:\s+(?:System\.)?(.*)'
  crash-line: 'Main\.cs:(\d+)'
  out-of-memory: 'OutOfMemoryException|Garbage collector could not allocate'
  compiles-every-source: true
  self-test: |
    using System;
    using System.Linq;
    class Sum { static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse)); } }

ruby:
  title: Ruby
  name-pattern: '(ruby|rb)[\d.]*'
  endings: [rb]
  time: 3t + 2
  memory: 2m + 128
  optional: true
  install: 'run: sudo apt-get install ruby'
  file: Main.rb
  compile: [ruby, --disable-gems, -W0, -c, $source]
  run: [ruby, -W0, $source]
  version: [ruby, --version]
  environment:
    # Ruby's own stack ends at about 10,000 calls.
    RUBY_THREAD_VM_STACK_SIZE: 134217728
  crash: '^\S+(?::in .*?'')?: (.* \([A-Z][\w:]*\))$'
  crash-line: 'Main\.rb:(\d+)'
  out-of-memory: '\(NoMemoryError\)'
  missing-module: 'cannot load such file -- (\S+)'
  self-test: |
    puts gets.split.sum(&:to_i)

pascal:
  title: Pascal
  name-pattern: '((free)?pascal|fpc|pas)[\d.]*'
  endings: [pas]
  optional: true
  install: 'run: sudo apt-get install fp-compiler'
  file: Main.pas
  compile: [fpc, -O2, -gl, -l-, -v0e, -dONLINE_JUDGE, -o$folder/Main, $source]
  run: [$folder/Main]
  toolchain: Free Pascal
  version: [fpc, -iV]
  # On Debian, fpc reaches the compiler proper through /etc/alternatives.
  paths: [/etc/fpc.cfg, /etc/alternatives]
  crash: '^(Runtime error \d+|E[A-Z]\w+: .*)'
  crash-line: 'line (\d+) of \S*Main\.pas'
  out-of-memory: '^Runtime error 203|^EOutOfMemory'
  self-test: |
    var a, b: longint;
    begin readln(a, b); writeln(a + b) end.
