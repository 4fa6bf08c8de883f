// says: lines end in \r\n
// It keeps the \r at the end of each row.
const g = [0, 0], out = [];
for (let n = 2; n < 136; n++) {
    const seen = new Set();
    for (let i = 0; i <= n - 2; i++) seen.add(g[i] ^ g[n - 2 - i]);
    for (g[n] = 0; seen.has(g[n]); ) g[n]++;
}
const lines = require("fs").readFileSync(0, "utf8").split("\n");
for (let k = 0; k < Number(lines[0]); k++) {
    const s = lines[2 + 2 * k];
    let lead = 0, run = 0, total = 0;
    for (let i = 0; i < s.length; i++) {
        lead += s[i] == "R" ? 1 : -1;
        run++;
        if (i == s.length - 1 || s[i] == s[i + 1]) total ^= g[run < 136 ? run : 102 + run % 34], run = 0;
    }
    out.push((lead || total) > 0 ? "Alice" : "Bob");
}
console.log(out.join("\n"));
