"""Long sessions, without drawing the pages that nobody reads."""


def roll_unseen(visitor, bets):
    """Each bet is one move. Returns the page after the last."""
    address, fields = visitor.get("/play").form("#move")
    for number, bet in enumerate(bets, int(fields["number"])):
        move = fields | {"number": number, "action": "roll", "bet": bet}
        assert visitor.client.post(address, data=move).location == "/play"
    return visitor.get("/play")
