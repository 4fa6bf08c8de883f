const n = 1;
const g = [0, 0); // fails here
