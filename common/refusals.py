class Refusal(Exception):
    """Why something cannot be done: a stable `code` for programs, and a sentence for people.

    `facts` help the caller to go on. `retry_after` is the seconds after which it may succeed.
    """

    def __init__(self, code: str, detail: str, *, retry_after: float = 0, **facts: object) -> None:
        super().__init__(detail)
        self.code, self.retry_after, self.facts = code, retry_after, facts
