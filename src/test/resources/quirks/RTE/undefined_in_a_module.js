// Says: at line 3 with TypeError
import fs from "fs";
console.log(fs.nothing.length);
