// It has the word import, and a variable that a module would have to declare.
(async () => {
    text = await require("fs").promises.readFile("/dev/stdin", "utf8");
    console.log(text.trim().split(/\s+/).slice(1).reduce((sum, number) => sum + Number(number), 0));
})();
