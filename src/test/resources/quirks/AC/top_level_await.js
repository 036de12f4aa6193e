let text = "";
for await (const chunk of process.stdin) text += chunk;
console.log(text.trim().split(/\s+/).slice(1).reduce((sum, number) => sum + Number(number), 0));
