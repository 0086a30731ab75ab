"""What the zipped formats share."""

import re

from exgen.documents import plots
from exgen.lms.questions import QuizQuestion, plots_in


def pictures(question: QuizQuestion) -> dict[str, bytes]:
    """Its plots as PNG, by name. Canvas and Blackboard show no SVG."""
    found = plots_in(question.problem.question + question.problem.solution)
    return {question.picture(plot): plots.png(plot) for plot in found}


def ruled(html: str) -> str:
    """Tables with borders where CSS may be stripped, and nothing in text that reads as a blank."""
    html = re.sub("<table [^>]*>", '<table border="1" cellpadding="5" cellspacing="0">', html)
    html = html.replace("[", "&#91;").replace("]", "&#93;").replace(' tabindex="0"', "")
    return re.sub(r'<blank id="(\w+)"/>', r"[\1]", html)
