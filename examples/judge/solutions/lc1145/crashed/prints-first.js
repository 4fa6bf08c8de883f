// says: stdout, clipped (it printed 100 lines; --input shows more):
// says: round 0
// says: round 99
// says: a warning
var btreeGameWinningMove = function (root, n, x) {
    for (let round = 0; round < 100; round++) console.log("round", round);
    console.error("a warning");
    require("assert").strictEqual(n, 2); // fails here
};
