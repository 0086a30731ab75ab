{% extends "documents/word/document.xml" %}
{% block content %}
{% from "documents/blocks.xml" import ask, blocks, paragraphs, picture, run, section, start, tab, table, width with context %}
{% for sheet in sheets %}
{% set rule %}<w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="10" w:color="1B5A96"/></w:tcBorders></w:tcPr>{% endset %}
{% call table([width - 1900, 1900], style="") %}
<w:tr><w:tc>{{ rule }}
{{ start("Title") }}{{ run(title) }}</w:p>
{{ start("Name") }}{{ run("Name\u2002") }}{{ run(sheet.name) }}{{ run("\u200e") if sheet.name is right_to_left }}{{ run("\u2003No. " ~ sheet.roll) if sheet.roll }}{{ tab }}{{ run("\u2003Mark ______ / " ~ sheet.out_of) }}</w:p>
</w:tc><w:tc>{{ rule }}
{{ start("Answer") }}{{ run("Sheet ", "Aside") }}{{ run(sheet.id, "Strong") }}</w:p>
{% if sheet.code %}
{% set side = [54, 1.3 * sheet.code.rows | length] | max %}
{{ start("Answer") }}{{ picture(sheet.code.url, side, side, "QR code of " ~ sheet.code.url) }}</w:p>
{{ start("Answer") }}{{ run("Check online", "Aside") }}</w:p>
{% endif %}
</w:tc></w:tr>
{% endcall %}
{{ paragraphs(instructions, "Normal") }}
{{ start("Normal") }}{{ run(sheet.accuracy, "Emphasis") }}</w:p>
{% for question in sheet.problems %}
{% set opening = question.blocks and question.blocks[0] is text %}
{{ start("Problem") }}{{ run(question.number | string, "Number") }}{{ tab }}{{ question.blocks[0].markdown | inline if opening }}</w:p>
{{ blocks(question.blocks[1:] if opening else question.blocks, "Question") }}
{% for task in question.tasks %}
{{ ask(task) }}
{{ start("Answer", ("" if loop.last else "<w:keepNext/>") ~ '<w:spacing w:before="%d"/>' % (60 + 397 * task.space)) }}
{%- if task.kind != "drawing" %}{{ run("Answer " ~ task.label ~ ":\u2003", "Aside") }}{{ task.prompt | inline }}{{ run(" " ~ "_" * (task.width * 2 // 3)) }}{% endif %}</w:p>
{% endfor %}
{% endfor %}
{% set ending = section("Sheet " ~ sheet.id, restart=true, odd=two_sided) %}
{{ ending if loop.last else start("Gap", ending) ~ "</w:p>" | safe }}
{% endfor %}
{% endblock %}
