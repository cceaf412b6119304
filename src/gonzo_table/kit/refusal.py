"""The one way to say no."""


class Refusal(Exception):
    """Something that cannot be done, in words for a player, with the rule or the field at fault."""

    def __init__(self, code: str, message: str, rule: str = "", field: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.rule = rule
        self.field = field

    def __reduce__(self) -> tuple[type["Refusal"], tuple[str, ...]]:
        return Refusal, (self.code, self.message, self.rule, self.field)


def require(allowed: object, message: str, rule: str = "", *, field: str = "", code: str = "illegal") -> None:
    if not allowed:
        raise Refusal(code, message, rule, field)
