// Says: Main.mjs:3: SyntaxError
import fs from "fs";
console.log(;
