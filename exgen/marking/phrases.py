"""The words around an answer: those that are signs, and those that leave its value alone."""

import re

from exgen.marking.spelling import Unreadable


def _any(words: str) -> str:
    return rf"(?<![^\W\d])(?:{'|'.join(words.split())})(?![^\W\d])".replace("_", " ")


_ROUGHLY = _any(r"approximately approx\.? appx\.? about roughly around nearly")
_ACCURACY = (
    r"(?:(?:correct|rounded|rounded off|up) )?(?:to )?"
    r"(?:(?<![0-9.,/])(?:[0-9]|one|two|three|four) ?"
    r"(?:d\.? ?p\.?|s\.? ?f\.?|decimals?(?: places?)?|sig\w*\.? ?fig\w*)"
    r"|(?:the )?nearest (?:whole number|whole|integer|tenth|hundredth|thousandth)|rounded|exactly)"
)
_REMARK = rf"(?:{_ACCURACY}|{_ROUGHLY}|ans(?:wer)?\.?)"
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten"

# Each is applied in turn, and only to text that holds a word.
_WORDS = [
    (re.compile(pattern, re.IGNORECASE), sign)
    for pattern, sign in [
        (rf"(?:,? ?\({_REMARK}\)|,? {_REMARK})(?=\.?$)", ""),
        (r"^(?:\(?[0-9]{0,2}[a-h]\)|[0-9]{1,2}[a-h][:.] |q[0-9]+[a-h]?[:.)]) ?(?=.)", ""),
        (r"(?<![a-z])([xy])[-_ ]?(hat|bar|cap)(?![a-z])", r"\1\2"),
        (r"(?<![a-z])(hat|bar) ?\(([xy])\)", r"\2\1"),
        (r"(?<![a-z])(?:rs|re|inr|usd|gbp|eur)\.?(?= ?-?[0-9])", "$"),
        (_any("plus_or_minus"), "±"),
        (_any("minus negative neg"), "-"),
        (_any("plus") + "|" + _any("positive") + "(?= ?[0-9.√])", "+"),
        (_any("times multiplied_by"), "*"),
        (r"(?<=[0-9)] )(?:over|divided by|upon)(?= )", "/"),
        (r"(?:the )?(?:square ?)?" + _any("root sqrt sqr") + "(?: of)? ?", "√"),
        (r"[- ]?" + _any("squared"), "^2"),
        (_any("percent per_cent pct"), "%"),
        (_any("so therefore hence thus then giving gives") + r",?|\bi\.e\.,?", "=>"),
        (_any("is_equal_to equal_to equals? is are will_be would_be") + "|" + _ROUGHLY, "="),
        (
            rf"(?:^|(?<=[=-])) ?({_any(_NUMBER_WORDS)})(?=\.?$)",
            lambda word: str(_NUMBER_WORDS.split().index(word[1].casefold())),
        ),
    ]
]
_SIGNS = [
    (re.compile(pattern), sign)
    for pattern, sign in [
        (r"^['\"]|['\"]$|/-$", ""),  # a spreadsheet's mark for text, and the stroke after rupees
        (r"(?<!\.)[.,;] ?$|[$£€₹¥]", ""),
        (r"\+ ?/ ?-|- ?/ ?\+|(?:^|(?<==)) ?\+-", "±"),
        (r"(?<!=)--?>", "=>"),
        (r"=(?: ?[=:])+|: ?=", "="),
    ]
]

SCALES = {"thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9}
_CHANGES_VALUE = re.compile(
    _any(
        "not no never non or either maybe twice double half halves negative minus plus less more "
        "least most than times root inverse reciprocal opposite log ln pi dozens? tens hundreds? "
        r"thirds? quarters? (?:four|fif|six|seven|eigh|nin|ten|teen|hundred|thousand)ths? "
        r"\w*illions? thousands? lakhs? lacs? crores? cubed powers? guess perhaps unless"
    ),
    re.IGNORECASE,
)
_UNIT = re.compile(
    _any(
        "[kcmµμ]?m [km]?g m?l s h t sec min hr yr mo wk ft in inch yd mi lb oz mph kph kmph mpg "
        "bpm rpm ppm psi mmhg hg kpa pa kw kwh mw hp kcal cal kj hz db gb mb ha cc sq cu deg °[cf]? "
        "celsius fahrenheit centigrade kelvin feet foot people men women children staff fish sheep "
        "unit mark point pt year month week day hour minute second degree rupee dollar pound euro "
        "cent pence paise yen rs usd inr gbp eur kilo gram kilogram tonne ton quintal litre liter "
        "metre meter mile acre hectare square cubic each old only sold "
        r"[a-z]{3,}s"  # a plural is a count of something
    ),
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?<=[0-9)%.]) ?(\(?)((?:°|[^\W\d_])(?:[^\W\d_]|[ ./°]|\^\(?[23]\)?)*)(\)?)$")
_NAMING = re.compile(
    "(?:"
    + _any(
        "r b a byx bxy ans answer slope gradient intercept mean estimate correlation coefficient "
        "the final my predicted estimated value"
    )
    + r"\.? )+",
    re.IGNORECASE,
)
_NAME_PARTS = re.compile(r"(?<=[^\W\d])(?:_?[0-9]+|\^\(?2\)?| ?\((?:[xXyY] ?= ?)?[-0-9.]+\))")


def with_signs(text: str) -> str:
    """Words that are signs become signs; stops, currency and notes on accuracy go."""
    if re.search("[A-Za-z]{2}|[a-h][:.)]", text):
        for pattern, sign in _WORDS:
            text = pattern.sub(sign, text)
    for pattern, sign in _SIGNS:
        text = pattern.sub(sign, text)
    return text.strip()


def is_label(text: str) -> bool:
    """Whether this only names the answer, as "b_yx" and "Y(2.5)" do and "2r" and "-r" do not."""
    name = _NAME_PARTS.sub("", text).strip()
    return bool(
        re.search(r"[^\W\d_]", name)
        and not re.search(r"[0-9<>!≠≤≥]|^\(?[-±]", name)
        and not _CHANGES_VALUE.search(name)
    )


def bare(text: str, question: str) -> str:
    """A number without the name before it and the unit after it."""
    if naming := _NAMING.match(text):
        text = text[naming.end() :]
    tail = _TAIL.search(text)
    if not tail or (tail[1] and not tail[3]):
        return text
    # Whatever follows "per" or "of" says what is counted.
    unit = re.split(r"\b(?:per|of)\b", tail[2])[0]
    for word in re.findall(r"°?[^\W\d_]+", unit.replace("° ", "°")):
        in_question = len(word) > 2 and re.search(_any(word), question, re.IGNORECASE)
        if not (_UNIT.fullmatch(word) or in_question):
            raise Unreadable(f"'{word[:20]}' is out of place here. Type just the number.")
    if word := _CHANGES_VALUE.search(tail[2]):
        raise Unreadable(f"'{word[0]}' may change the value. Type just the number.")
    unopened = tail[3] if not tail[1] and not tail[2].endswith(("(2", "(3")) else ""
    return text[: tail.start()] + unopened
