"""Short ways to write the positions that the tests open."""

BLUE = ["chicago", "essen", "london", "madrid", "milan", "paris"]


def player(role, at="atlanta", hand=(), **more):
    return {"role": role, "at": at, "hand": list(hand), **more}


def position(*players, **more):
    """A lone player gets a partner far away."""
    partner = [player("researcher" if players[0]["role"] == "scientist" else "scientist", "sydney")]
    return {"players": [*players, *(partner if len(players) == 1 else [])], **more}
