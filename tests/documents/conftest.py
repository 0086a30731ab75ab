import subprocess
from functools import cache

import pytest
from documents.reading import compiled


@pytest.fixture(scope="session")
def printed(request, program, tmp_path_factory):
    """A file as the PDF that the teacher's own software prints from it."""
    folder = tmp_path_factory.mktemp("printed")

    @cache
    def as_pdf(path, content):
        if path.endswith(".tex"):
            return compiled(content, program("pdflatex"), folder)
        if path.endswith(".html"):
            with request.getfixturevalue("browser").new_page() as page:
                page.set_content(content.decode())
                return page.pdf(prefer_css_page_size=True)
        if path.endswith(".docx"):
            (folder / "word.docx").write_bytes(content)
            blanks = '{"IsSkipEmptyPages":{"type":"boolean","value":"false"}}'
            profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
            command = [
                program("soffice"),
                profile,
                "--convert-to",
                f"pdf:writer_pdf_Export:{blanks}",
            ]
            subprocess.run([*command, "word.docx"], cwd=folder, capture_output=True, check=True)
            return (folder / "word.pdf").read_bytes()
        return content

    return as_pdf
