<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set word = "application/vnd.openxmlformats-officedocument.wordprocessingml" %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="png" ContentType="image/png"/>
<Override PartName="/word/document.xml" ContentType="{{ word }}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="{{ word }}.styles+xml"/>
<Override PartName="/word/settings.xml" ContentType="{{ word }}.settings+xml"/>
{% for number in package.footers.values() %}
<Override PartName="/word/footer{{ number }}.xml" ContentType="{{ word }}.footer+xml"/>
{% endfor %}
</Types>
