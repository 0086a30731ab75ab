{% extends "documents/word/document.xml" %}
{% block content %}
{% from "documents/blocks.xml" import ask, blocks, cell, run, section, start, tab, table, width with context %}
{% if answers %}
{{ start("Heading1") }}{{ run(title) }}{{ tab }}{{ run("Answers") }}</w:p>
{{ start("Normal") }}{{ run(marks, "Aside") }}</w:p>
{% set columns = [1700 if answers | selectattr("name") | first is defined else 1150] %}
{% for share in widths %}{% set _ = columns.append((width - columns[0]) * share // widths | sum) %}{% endfor %}
{% call table(columns) %}
{% for sheet in answers %}
{% for row in sheet.rows %}
{% set keep = not loop.last and loop.length <= 20 %}
{% set who %}{% if loop.first %}{{ run(sheet.id, "Strong") }}{% if sheet.name %}<w:r><w:br/></w:r>{{ run(sheet.name) }}{% endif %}{% if sheet.roll %}{{ run(" (" ~ sheet.roll ~ ")") }}{% endif %}{% endif %}{% endset %}
<w:tr><w:trPr><w:cantSplit/></w:trPr>{{ cell(who, keep, shaded=true, style="Label") }}{% for label, text in row %}{{ cell(run(label ~ "\u2002", "Number") ~ run(text), keep, style="Brief") }}{% endfor %}</w:tr>
{% endfor %}
{% endfor %}
{% endcall %}
{{ start("Gap", section(title)) }}</w:p>
{% endif %}
{% for sheet in sheets %}
{% set heading = "Solutions to sheet " ~ sheet.id if sheet.id else title %}
{{ start("Heading1") }}{{ run(heading) }}{{ tab }}{{ run(sheet.name) }}</w:p>
{% for problem in sheet.problems %}
{% if sheet.id %}
{{ start("Heading2") }}{{ run(problem.question.number ~ "\u2003" ~ problem.title) }}</w:p>
{% endif %}
{{ blocks(problem.question.blocks, "Question") }}
{% for task in problem.question.tasks %}
{{ ask(task) }}
{% endfor %}
{{ blocks(problem.blocks) }}
{% endfor %}
{{ section(heading) if loop.last else start("Gap", section(heading)) ~ "</w:p>" | safe }}
{% endfor %}
{% endblock %}
