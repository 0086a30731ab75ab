"""One run of pandoc over a batch of Markdown texts."""

import io
import json
import re
import secrets
import shutil
import subprocess
import zipfile
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from exgen.documents import mathml
from exgen.errors import ExgenError

# "html" has MathML; "tex_html" has TeX between \( \) for an LMS's MathJax; "text" is for terminals.
Target = Literal["html", "tex_html", "latex", "typst", "word", "text"]

WRITERS: dict[Target, list[str]] = {
    "html": ["--to=html", "--mathml"],
    "tex_html": ["--to=html", "--mathjax"],
    "latex": ["--to=latex"],
    "typst": ["--to=typst"],
    "word": ["--to=docx"],
    "text": ["--to=plain"],
}
WORD_PARAGRAPH = re.compile(r"<w:p>\s*(?:<w:pPr>.*?</w:pPr>)?(.*?)</w:p>", re.S)
DISPLAYED = re.compile('\\s*(\ue000<math display="block"[^\ue001]*\ue001)\\s*')
# LibreOffice prints ¿ for a sign with nothing to work on, as in "r =", unless it is set as text.
LOOSE_SIGN = re.compile(
    r'<m:r><m:rPr><m:sty m:val="p" /></m:rPr><m:t>'
    r"([|∘′]|[^\w)\]](?=</m:t></m:r></m:oMath>))</m:t></m:r>"
)


def run(texts: list[str], target: Target) -> list[str]:
    """The texts, converted, in the same order."""
    ending = "end" + secrets.token_hex(8)
    # Reading texts together is much faster, but a bracket can reach into another, as a link does.
    apart = [text for text in texts if "[" in text]
    together = [text for text in texts if "[" not in text]
    readings = [*apart, f"\n\n{ending}\n\n".join(together)] if together else apart
    options = ["--sandbox", "--from=reader.lua", "--wrap=none", "--eol=lf", "--output=-"]
    done = subprocess.run(
        [_program(), *options, *WRITERS[target]],
        input=json.dumps({"texts": readings, "target": target, "ending": ending}).encode(),
        # On Windows, Lua cannot open a path that has a letter outside the code page.
        cwd=str(files("exgen.templates") / "documents"),
        capture_output=True,
        check=False,
    )
    complaint = done.stderr.decode(errors="replace")
    if formula := re.search(r"Could not convert TeX math (.*?), rendering as TeX", complaint, re.S):
        raise ExgenError("documents.bad_formula", formula=" ".join(formula[1].split()))
    if done.returncode:
        raise ExgenError("documents.pandoc_failed", complaint=complaint.strip())
    if target == "word":
        body = zipfile.ZipFile(io.BytesIO(done.stdout)).read("word/document.xml").decode()
        written = "\n".join(f"<w:p>{runs}</w:p>" for runs in WORD_PARAGRAPH.findall(body))
    else:
        written = done.stdout.decode()
    pieces = re.split(rf"(?m)^.*{ending}.*$", written)[:-1]
    converted = dict(zip(apart + together, pieces, strict=True))
    return [_finished(converted[text].strip("\n"), target) for text in texts]


def _program() -> str:
    # pypandoc's own search starts every pandoc on the computer to compare their versions.
    package = find_spec("pypandoc")
    folder = Path(package.origin).with_name("files") if package and package.origin else None
    if program := shutil.which("pandoc", path=folder):
        return str(Path(program).absolute())
    raise ExgenError("documents.no_pandoc")


def _finished(written: str, target: Target) -> str:
    if target == "html":
        return mathml.FORMULA.sub(lambda math: mathml.breakable(math[0]), written)
    if target == "text":
        own_lines = DISPLAYED.sub(r"\n\1\n", written).replace("\ue001\n\n\ue000", "\ue001\n\ue000")
        plain = re.sub("(?s)\ue000(.*?)\ue001", lambda math: mathml.as_text(math[1]), own_lines)
        return plain.strip("\n")
    if target == "typst":
        return re.sub(r"(?<!\\)\\\|", r'class("normal", \|)', written)  # or |r| is set as | r |
    if target == "word":
        unaligned = written.replace("<m:r><m:t>&amp;</m:t></m:r>", "")  # LibreOffice reads "and"
        return LOOSE_SIGN.sub(r"<m:r><m:rPr><m:nor/></m:rPr><m:t>\1</m:t></m:r>", unaligned)
    return written
