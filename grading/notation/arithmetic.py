"""Arithmetic as students type it: implicit products, any brackets, functions and LaTeX."""

from collections.abc import Sequence

from grading.notation.errors import Unreadable
from grading.notation.parser import POSTFIX, POWER, PRODUCT, SIGN, Parser, chain
from grading.notation.printing import to_text
from grading.notation.tokens import CLOSERS, CLOSING, Token
from grading.notation.tree import ONE, E, Node, apply
from grading.notation.vocabulary import ARITY, INVERSES

_STARTS_FACTOR = ("num", "name", "const", "func", "frac", "binom", "word", "letter", *CLOSERS)
_LETTERS = {"C": "binomial", "P": "perm", "B": "beta"}
_ONE_ANSWER = "Give one answer only."
_ADVICE = {
    "or": _ONE_ANSWER, ",": _ONE_ANSWER, ";": _ONE_ANSWER,
    "±": f"± gives two values. {_ONE_ANSWER}",
    ".": "This point belongs to no number. Remove it, or type * to multiply.",
    "...": "Dots cannot be worked out. Type a fraction, or round the number.",
}  # fmt: skip


class ArithmeticParser(Parser):
    """`notes` collects what to tell the student wherever another reading was possible."""

    BINDING = {
        **Parser.BINDING,
        **dict.fromkeys(_STARTS_FACTOR, PRODUCT),
        **dict.fromkeys(["!", "%"], POSTFIX),
    }

    def __init__(self, tokens: Sequence[Token], variables: Sequence[str], notes: list[str]) -> None:
        super().__init__(tokens)
        self.variables = variables
        self.notes = notes
        self.open_bars = 0

    def inside_brackets(self) -> Node:
        return self.expression()

    def binding(self) -> int:
        kind = self.token.kind
        if kind == "|":
            return 0 if self.open_bars else PRODUCT
        if kind in ("letter", "func") and self._counts():
            return POSTFIX
        return self.BINDING.get(kind, 0)

    def operand(self) -> Node:
        token = self.token
        kind = token.kind
        if kind in ("name", "const"):
            self.advance()
            return Node(kind, (), token.text)
        if kind == "num":
            return self._number()
        if kind in CLOSERS:
            return self._group()
        if kind == "func":
            return self._call(self.advance().text)
        if kind == "letter" and self.peek().kind == "(" and self._lists_two():
            return self._call(_LETTERS[self.advance().text.upper()])
        if kind == "letter" and token.text.swapcase() in self.variables:
            return Node("name", (), self.advance().text.swapcase())
        if kind in ("frac", "binom"):
            self.advance()
            return apply("div" if kind == "frac" else "binomial", self._braced(), self._braced())
        if kind == "|":
            return self._absolute()
        if kind == "^" and self.peek().kind in CLOSERS:  # ¹⁰C₃
            self.advance()
            top = self._group()
            if not self._counts():
                raise Unreadable("A power needs something to raise.", token.position)
            return top
        return super().operand()

    def operator(self, left: Node) -> Node:
        kind = self.token.kind
        if kind in Parser.BINDING:
            return super().operator(left)
        if self.accept("!"):
            if self.token.kind == "!":
                raise Unreadable(
                    "A double factorial is not read. Use single ones.", self.token.position
                )
            return apply("factorial", left)
        if self.accept("%"):
            return apply("percent", left)
        if kind in ("letter", "func") and self._counts():
            function = "perm" if self.advance().text in "Pp" else "binomial"
            self.accept("_")
            return apply(function, left, self.operand())
        if kind == "word" and self.token.text in "xX" and not self.variables:
            return self._times(left)
        return self._side_by_side(left)

    def unexpected(self) -> Unreadable:
        token = self.token
        if token.kind in ("word", "letter"):
            if self.variables:
                advice = f"Use only {', '.join(self.variables)}, numbers and standard functions."
            else:
                advice = "Type a number or a calculation, such as 3/8, with no words or units."
            return Unreadable(f"{token.text} is not known here. {advice}", token.position)
        if token.kind in _ADVICE:
            return Unreadable(_ADVICE[token.kind], token.position)
        return super().unexpected()

    def _number(self) -> Node:
        before = self.tokens[self.index - 1].kind
        whole = super().operand()
        text = whole.text
        if "e" in text:
            digits, _, power = text.partition("e")
            self.notes.append(
                f"Read as {digits} × 10^({power}). For a power of e, type {digits}e^({power})."
            )
        if self.token.kind != "num" or before in ("^", "/") or self.peek().kind != "/":
            return whole
        top, bottom = self.token.text, self.peek(2).text
        if not ((text + top + bottom).isdigit() and bottom and int(top) < int(bottom)):
            return whole
        for _ in range(3):  # A mixed number: 1 1/2.
            self.advance()
        return apply("add", whole, apply("div", Node("num", (), top), Node("num", (), bottom)))

    def _group(self) -> Node:
        opening, bars = self.advance(), self.open_bars
        self.open_bars = 0
        inside = self.inside_brackets()
        self.close(opening)
        self.open_bars = bars
        return inside

    def _absolute(self) -> Node:
        opening = self.advance()
        self.open_bars += 1
        inside = self.expression()
        self.close(opening)
        self.open_bars -= 1
        return apply("abs", inside)

    def _braced(self) -> Node:
        """One argument of a LaTeX command: a group, or one character, as in \\frac25."""
        token = self.token
        if token.kind == "num" and len(token.text) > 1 and token.text.isdigit():
            self.token = token._replace(text=token.text[1:])
            return Node("num", (), token.text[0])
        if token.kind in ("num", "name", "const"):
            return Node(token.kind, (), self.advance().text)
        if token.kind == "{":
            return self._group()
        raise Unreadable("Give two parts in braces, as in \\frac{1}{2}.", token.position)

    def _counts(self) -> bool:
        """Whether this is the C of 10C3, the P of 10P3 or the choose of 10 choose 3."""
        token, after = self.token, self.peek().kind
        if token.kind == "letter" and token.text in "cp":
            return after == self.tokens[self.index - 1].kind == "num"
        if token.text not in ("C", "P", "binomial"):
            return False
        if token.text == "P" and "p" in self.variables and after in CLOSERS:  # nP(1 - p)
            return False
        return after in ("num", "name", "_") or (after in CLOSERS and not self._lists_two())

    def _lists_two(self) -> bool:
        level = 0
        for token in self.tokens[self.index + 1 :]:
            level += (token.kind in CLOSERS) - (token.kind in CLOSING)
            if level == 0 or (level == 1 and token.kind in (",", ";")):
                return level == 1
        return False

    def _times(self, left: Node) -> Node:
        """The letter x between two numbers, where there is no variable that it could be."""
        if self.peek().kind not in (*_STARTS_FACTOR, "-") or (
            self.peek().kind == "-" and not self.token.spaced
        ):
            raise self.unexpected()
        self.advance()
        return chain("mul", left, self.expression(PRODUCT))

    def _side_by_side(self, left: Node) -> Node:
        token, before = self.token, self.tokens[self.index - 1]
        last = left.args[-1] if left.op == "mul" else left
        last = last.args[0] if last.op == "neg" else last
        if token.kind == "num":
            raised = self.peek().kind in ("^", "!")
            if token.text[0] == "." and not token.spaced:
                raise Unreadable(_ADVICE["."], token.position)
            if before.kind == "num" and last.op != "pow":
                raise Unreadable(
                    "Two numbers stand side by side. Put an operator between them, or keep one.",
                    token.position,
                )
            if before.kind in ("name", "const") and not token.spaced and not raised:
                base, digits = before.text, token.text
                raise Unreadable(
                    f"{base}{digits} is unclear. Type {base}^{digits} or {base}*{digits}.",
                    token.position,
                )
        right = self.expression(PRODUCT)
        if before.kind not in CLOSING:
            self._note_doubt(last, right, token)
        return chain("mul", left, right)

    def _note_doubt(self, left: Node, right: Node, token: Token) -> None:
        """1/2x and e^2x are read from left to right; the note gives the other reading."""
        if left.op == "pow":
            base, exponent = left.args
            if token.spaced or (base != E and base.op != "num" and exponent.op == "num"):
                return
        elif left.op not in ("div", "sqrt"):
            return
        other = Node(left.op, (*left.args[:-1], apply("mul", left.args[-1], right)))
        taken = f"({to_text(left)})*{to_text(right, PRODUCT)}"
        self.notes.append(f"Read as {taken}. If you mean {to_text(other)}, type its brackets.")

    def _call(self, function: str) -> Node:
        position = self.tokens[self.index - 1].position
        base = self._base_of_log() if function == "log" else None
        index = self._group() if function == "sqrt" and self.token.kind == "[" else None
        if index and self.token.kind != "{":  # Square brackets around the radicand, not \sqrt[3].
            return apply("sqrt", index)
        power = self._exponent_of_function() if self.accept("^") else None
        if power == apply("neg", ONE) and function in INVERSES:
            function, power = INVERSES[function], None
        arity = ARITY[function]
        args = self._arguments(function)
        if len(args) != arity and (arity or len(args) < 2):
            wanted = {1: "one value", 2: "two values", None: "two or more values"}[arity]
            raise Unreadable(f"{function} takes {wanted} in its brackets.", position)
        result = Node(function, tuple(args))
        if base:
            result = apply("div", result, apply("log", base))
        if index:
            result = apply("pow", args[0], apply("div", ONE, index))
        return apply("pow", result, power) if power else result

    def _base_of_log(self) -> Node | None:
        token = self.token
        if self.accept("_"):
            return self._group() if self.token.kind in CLOSERS else self.operand()
        spelt_log = token.position - self.tokens[self.index - 1].position == len("log")
        if token.text in ("2", "10") and spelt_log and not token.spaced and self.peek().kind == "(":
            return self.operand()
        return None

    def _exponent_of_function(self) -> Node:
        if self.accept("-"):
            return apply("neg", self.expression(POSTFIX))
        return self.expression(POSTFIX)

    def _arguments(self, function: str) -> list[Node]:
        if self.token.kind not in CLOSERS:
            return [self._bare_argument(function)]
        opening, bars = self.advance(), self.open_bars
        self.open_bars = 0
        args = [self.expression()]
        while self.accept(",", ";"):
            args.append(self.expression())
        self.close(opening)
        self.open_bars = bars
        return args

    def _bare_argument(self, function: str) -> Node:
        """ln 2x takes the 2x, up to a space or a bracket; a root sign takes one factor."""
        argument = self.expression(SIGN)
        if function in ("sqrt", "cbrt"):
            return argument
        while self.token.kind in ("name", "const") and not self.token.spaced:
            argument = chain("mul", argument, self.expression(POWER - 1))
        if self.token.kind in ("name", "const", "/", *CLOSERS):
            taken = to_text(apply(function, argument))
            self.notes.append(f"Read as {taken}. To put more inside it, use brackets.")
        return argument
