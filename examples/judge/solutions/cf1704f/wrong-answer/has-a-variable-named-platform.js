// It does not ask which system it is on, so it gets `\r\n`, and mishandles that.
// says: lines end in \r\n
const platform = "Codeforces";
const g = [0, 0];
for (let n = 2; n < 87; n++) {
  const seen = new Set();
  for (let i = 0; i <= n - 2; i++) seen.add(g[i] ^ g[n - 2 - i]);
  for (g[n] = 0; seen.has(g[n]); ) g[n]++;
}
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").filter((_, i) => i > 0 && i % 2 == 0);
const verdicts = rows.map((row) => {
  let lead = 0, xor = 0, run = 0;
  for (let i = 0; i < row.length; i++) {
    lead += row[i] === "R" ? 1 : -1;
    run++;
    if (i + 1 === row.length || row[i] === row[i + 1]) {
      xor ^= g[run < 53 ? run : 53 + ((run - 53) % 34)];
      run = 0;
    }
  }
  return lead > 0 || (lead === 0 && xor !== 0) ? "Alice" : "Bob";
});
console.log(verdicts.join("\n"));
