from functools import cache

import pytest
from lxml import etree


@pytest.fixture(scope="session")
def faults(reference):
    """What a schema finds wrong with a document."""
    folder = reference / "schemas"

    class Offline(etree.Resolver):
        def resolve(self, url, public, context):
            if not url.startswith("http://"):
                return None
            name = "www.w3.org/2001/xml.xsd" if url.endswith("/xml.xsd") else url[len("http://") :]
            return self.resolve_filename(str(folder / "qti21" / name), context)

    @cache
    def load(name):
        parser = etree.XMLParser(no_network=True)
        parser.resolvers.add(Offline())
        return etree.XMLSchema(etree.parse(folder / name, parser))

    def check(name, content):
        schema = load(name)
        schema.validate(etree.fromstring(content))
        return [error.message for error in schema.error_log]

    return check
