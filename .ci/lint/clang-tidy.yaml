# A driver includes the solution's .cpp file on purpose, and TreeNode's parameters are the site's.
Checks: >
  clang-analyzer-*,bugprone-*,performance-*,
  -bugprone-suspicious-include,-bugprone-easily-swappable-parameters
WarningsAsErrors: "*"
