"""The words around an answer: those that are signs, and those that leave its value alone."""

import re

from exgen.marking.reading.results import Unreadable


def _any(words: str) -> str:
    """A pattern for any one of the words, whole. An underscore stands for a space."""
    return rf"(?<![^\W\d])(?:{'|'.join(words.split()).replace('_', ' ')})(?![^\W\d])"


def _compiled(*rewrites: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.IGNORECASE), sign) for pattern, sign in rewrites]


_ROUGHLY = _any(r"approximately approx\.? appx\.? about roughly around nearly exactly")
_ACCURACY = (
    r"(?:(?:correct|rounded|rounded off|up) )?(?:to )?(?:(?:[0-9]|one|two|three|four) ?"
    r"(?:d\.? ?p\.?|s\.? ?f\.?|decimals?(?: places?)?|sig\w*\.? ?fig\w*)"
    r"|(?:the )?nearest [a-z]+(?: number)?|rounded)"
)
_REMARK = rf"(?:{_ACCURACY}|{_ROUGHLY}|ans(?:wer)?\.?|respectively|is the required \w+)"
_COUNTING = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTED = re.compile(rf"(?:^|(?<=[=-])) ?(?a:({'|'.join(_COUNTING)}))$", re.IGNORECASE)

_STRENGTH = r",? \(?(?:an? |so )?(?:(?:very|fairly|strong|moderate|weak|high|low|perfect)\w* )*"
_RELATION = r"(?: (?:linear )?(?:correlation|relationship))?\)?\.?$"

_WORDS = _compiled(
    (r"(?<=[0-9)xy]),? (?:because|since|where) [^0-9]*$", ""),  # a reason that holds no number
    # A word for the sign is dropped only where it agrees with the number.
    (rf"^([^-±]*[0-9]){_STRENGTH}positive{_RELATION}", r"\1"),
    (rf"^((?:[^-0-9]*)-[0-9./]+){_STRENGTH}negative{_RELATION}", r"\1"),
    (rf"(?:,? ?\({_REMARK}\)|,? {_REMARK})(?=\.?$)", ""),
    (r"^(?:\(?(?:[0-9]{0,2}[a-h]|i+)\)|[0-9]{1,2}[a-h][:.] |q[0-9]+[a-h]?[:.)]) ?(?=.)", ""),
    (r"(?<![a-z])([xy])[-_ ]?(hat|bar|cap)(?![a-z])", r"\1\2"),
    (r"(?<![a-z])(hat|bar) ?\(([xy])\)", r"\2\1"),
    (r"(?<![a-z])(?:rs|re|inr|usd|us\$|gbp|eur)\.?(?= ?[-0-9(√])", ""),
    (r"(?<=[0-9]) and (?=[0-9]/[0-9]\b)", " "),
    (r"[.,]([0-9])\1* " + _any("recurring repeating"), r".[\1]"),
    (_any("minus negative neg"), "-"),
    (_any("plus") + "|" + _any("positive") + "(?= ?[0-9.√])", "+"),
    (r"\+ or -", "±"),
    (_any("times multiplied_by"), "*"),
    (r"(?<=[0-9)] )(?:over|divided by|upon)(?= )", "/"),
    (r"(?:the )?" + _any("(?:square_?)?root sqrt sqr") + "(?: of)?", "√"),
    (r"[- ]?" + _any("squared"), "^2"),
    (_any("percent per_cent pct"), "%"),
    (_any("so therefore hence thus then giving gives") + r",?|\bi\.e\.,?", "=>"),
    (_any("equal_to equals? is are will_be would_be it's i_got i_get") + "|" + _ROUGHLY, "="),
    (r"\(or ", "(="),
)
_SIGNS = _compiled(
    (r"^['\"*]+(.+?)['\"*]+$", r"\1"),
    (r"^'|\"$|/-$|[✓✔]", ""),  # a spreadsheet's mark for text; inches; the stroke after rupees
    (r"(?<![0-9.$])[$£€₹¥]+|[$£€₹¥]+(?![0-9$]|\.[0-9])", ""),  # but not from inside a numeral
    (r"(?<!\.)[.,;] ?$", ""),
    (r"(?:\.\.+|--+) ?\((?:[0-9]|i+)\)$", ""),  # the number of an equation
    (r"\+ ?/ ?-|- ?/ ?\+|(?:^|(?<==)) ?(?:\+-|-\+)", "±"),
    (r"\(([-+±])\)(?= ?[0-9.√])", r"\1"),
    (r"(?<=√) +|\^\(?(°)\)?", r"\1"),
    (r"--?>", "=>"),
    (r"([^\W\d][0-9^()]{0,4}) ?:(?:-(?= |[a-z]))?", r"\1="),
    (r"(?<=[0-9]) ?\(= ?([^()]+)\)$", r" = \1"),
    (r"\s*&?=(?:\s*=)*(?!>)", "="),
)
_DASH_OR_MINUS = re.compile(r"^ans(?:wer)?\.?:?-[0-9.]", re.IGNORECASE)
_ASK_DASH = "Is the dash a minus sign? Type just the number."

_CHANGES_VALUE = re.compile(
    _any(
        r"not no never non \w+n't or either maybe perhaps guess unless twice double half halves "
        "negative minus plus less more at_least at_most than times inverse reciprocal opposite "
        "log ln exp pi dozens? tens hundreds? thirds? quarters? cubed powers? below under above "
        r"(?:four|fif|six|seven|eigh|nin|ten|teen|hundred|thousand)ths? "
        r"\w*illions? mill?s? grands? thous\w* lakhs? lacs? crores?"
    ),
    re.IGNORECASE,
)
_UNIT = re.compile(
    _any(
        "(?-i:[kcmμ]?m) km cm mm [km]?g m?l s h t °?[cf] ° mph kph kmph mpg bpm rpm ppm psi mmhg "
        "hg k?pa kwh? mw hp k?cal kj hz db gb mb ha cc sq cu ft in inch oz mi "
        "(?:kg|km|cm|gm|sec|min|hr|yr|mo|wk|yd|lb|pt|deg)s? celsius fahrenheit centigrade kelvin "
        "feet foot people men women children staff fish sheep unit mark point percentage "
        "year month week day hour minute second degree rupee dollar pound euro cent pence paise "
        "yen rs usd inr gbp eur kilo gram kilogram tonne ton quintal litre liter metre meter mile "
        "acre hectare square cubic each old only sold "
        r"[a-z]{3,}s"  # a plural is a count of something
    ),
    re.IGNORECASE,
)
_TAIL = re.compile(
    r"(?<=[0-9)%.]) ?([(\[])?(/?(?:°|[^\W\d_])(?:[^\W\d_]|[ ./°]|\^[23]|\^\([23]\))*)(?(1)[)\]])$"
)
_NAMING = re.compile(
    "(?:"
    + _any(
        "r b a byx bxy ans answer slope gradient intercept mean estimate correlation coefficient "
        "the final my predicted estimated value"
    )
    + r"\.? )+",
    re.IGNORECASE,
)
_NAME_PARTS = re.compile(
    r"(?<=[^\W\d])(?:(?<=_)[0-9.]+|[0-9](?![0-9.])|\^2|\^\(2\)| ?\([-0-9.,/]+\))"
)
_NOT_A_NAME = re.compile(r"[0-9<>!?≠≤≥±]|^\(?-|^√\(?\w+\)?$|[-+*/]$")


def with_signs(text: str) -> str:
    """Words that are signs become signs; stops, currency and notes on accuracy go."""
    if _DASH_OR_MINUS.match(text):
        raise Unreadable(_ASK_DASH)
    has_words = re.search(r"[A-Za-z]{2}|[a-i][:.)]", text)
    for pattern, sign in _WORDS + _SIGNS if has_words else _SIGNS:
        text = pattern.sub(sign, text)
    if has_words:
        text = _COUNTED.sub(lambda word: str(_COUNTING.index(word[1].lower())), text)
    return unwrapped(re.sub("  +", " ", text).strip())


def unwrapped(text: str) -> str:
    """Without a pair of brackets that holds all of it. (1/2), (3/4) has no such pair."""
    if text[:1] + text[-1:] not in ("()", "[]", "<>"):
        return text
    depth = 0
    for character in text[1:-1]:
        depth += (character in "([") - (character in ")]")
        if depth < 0:
            return text
    return text[1:-1].strip()


def is_label(text: str) -> bool:
    """Whether this only names the answer, as "b_yx" and "Y(2.5)" do and "2r" and "-r" do not."""
    name = _NAME_PARTS.sub("", text).strip()
    return bool(
        re.search(r"[^\W\d_]", name)
        and not _NOT_A_NAME.search(name)
        and not (len(name) > 1 and _CHANGES_VALUE.search(name))
    )


def bare(text: str, question: str) -> str:
    """A number without the name before it and the unit after it."""
    if naming := _NAMING.match(text):
        text = text[naming.end() :]
        if text.startswith("- "):
            raise Unreadable(_ASK_DASH)
    if not (tail := _TAIL.search(text)):
        return text
    if " " in tail[2] and tail[2].lower() in question.lower():  # its own unit: "hundred metres"
        return text[: tail.start()]
    if word := _CHANGES_VALUE.search(tail[2]):
        raise Unreadable(f"'{word[0][:20]}' may change the value. Type just the number.")
    # Whatever follows "per" or "of" says what is counted.
    for word in re.findall(r"[^\W\d_]+", re.split(r"(?<=[ .])(?:per|of) |^per ", tail[2])[0]):
        is_known = _UNIT.fullmatch(word) or (len(word) > 2 and word.lower() in _words(question))
        if not is_known:
            raise Unreadable(f"'{word[:20]}' is out of place here. Type just the number.")
    return text[: tail.start()]


def _words(question: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", question.lower())
