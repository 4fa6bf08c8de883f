// says: is in JavaScript
// says: a command such as
function shuffle(permutation) {}
