"""The odds outside a contest: the odds page, `gonzo odds contest`, and the estimate of a fight."""
