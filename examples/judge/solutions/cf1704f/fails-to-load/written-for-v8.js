// says: Only Node is run, and not V8
for (let t = Number(readline()); t > 0; t--) {
  readline();
  print(readline().startsWith("R") ? "Alice" : "Bob");
}
