// Comes before a program, and gives it the line end that its input has.
"use strict";

Object.defineProperty(require("os"), "EOL", { value: process.env.STAND_IN_LINE_END });
