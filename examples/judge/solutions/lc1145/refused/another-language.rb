# says: must itself read input like "[1,2,3]\n3\n1\n"
def btree_game_winning_move(root, n, x) = false
