// says: `@lc code=start` and `@lc code=end`
// says: Cannot find module
const queue = require("no-such-module"); // fails here
var btreeGameWinningMove = (root, n, x) => false;
