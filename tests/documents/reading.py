"""Reads each format back as its user's software would."""

import io
import subprocess
import zipfile

import pypdfium2
from lxml import etree, html


def pages(pdf):
    return [" ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(pdf)]


def compiled(tex, pdflatex, folder):
    """The PDF, from one run of pdflatex that loses no character and overruns no margin."""
    (folder / "file.tex").write_bytes(tex)
    command = [pdflatex, "-interaction=nonstopmode", "-halt-on-error", "file.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / "file.log").read_text(encoding="latin-1")
    assert done.returncode == 0, log[-1500:]
    assert [line for line in log.splitlines() if line.startswith(("Missing", "Overfull"))] == []
    return (folder / "file.pdf").read_bytes()


def word_parts(docx):
    archive = zipfile.ZipFile(io.BytesIO(docx))
    names = [name for name in archive.namelist() if not name.endswith(".png")]
    return {name: etree.fromstring(archive.read(name)) for name in names}


def words(path, content):
    """The visible text, with spaces evened out."""
    if path.endswith(".pdf"):
        return " ".join(pages(content))
    if path.endswith(".docx"):
        found = [
            "".join(t.text or "" for t in word_parts(content)["word/document.xml"].iter("{*}t"))
        ]
    else:
        found = html.fromstring(content).xpath("//main//text() | //input/@value")
    return " ".join("".join(found).split())
