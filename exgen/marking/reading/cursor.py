"""A grammar's place in a run of tokens."""

from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Token, Tokens, sign_token

END = sign_token("end")


class Cursor:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.at = [*tokens, *[END] * 5], 0  # so that looking ahead is safe

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    @property
    def last(self) -> Token:
        return self.tokens[self.at - 1]

    def ahead(self, count: int) -> Tokens:
        return self.tokens[self.at : self.at + count]

    def pop(self, count: int = 1) -> Token:
        """Move past so many tokens, and give the last."""
        self.at += count
        return self.tokens[self.at - 1]

    def take(self, kind: str) -> bool:
        """Move past the next token if it is of this kind."""
        is_next = self.tokens[self.at].kind == kind
        self.at += is_next
        return is_next

    def misplaced(self) -> Unreadable:
        """Why the next token cannot stand where it does."""
        token = self.next
        if token.kind in (")", "]") and self.last.kind not in ("(", "[", "+", "-", "±"):
            return Unreadable("reading.brackets")
        if token is END or token.kind in ("numeral", ")", "]"):
            return Unreadable("reading.missing")
        return Unreadable("reading.out_of_place", text=token.text[:20])
