"""A challenge: friends each play the same number of rounds of the duel, and compare balances."""
