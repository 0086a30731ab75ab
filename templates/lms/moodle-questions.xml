{# The quiz's own question bank. Moodle stores each gap as a question, whose parent has the text. #}
{% from "lms/question.html" import stem, content, marker, stored_picture %}
{% macro category(id, name, parent) %}
<question_category id="{{ id }}">
<name>{{ name }}</name><contextid>3</contextid><contextlevel>70</contextlevel><contextinstanceid>1</contextinstanceid>
<info></info><infoformat>0</infoformat><stamp>{{ stamp }}_{{ id }}</stamp><parent>{{ parent }}</parent><sortorder>{{ id }}</sortorder><idnumber>$@NULL@$</idnumber>
<question_bank_entries>
{{ caller() }}</question_bank_entries>
</question_category>
{% endmacro %}
{% macro record(id, parent, category, name, kind, marks, text, feedback="") %}
<question_bank_entry id="{{ id }}">
<questioncategoryid>{{ category.id }}</questioncategoryid><idnumber>$@NULL@$</idnumber><ownerid>$@NULL@$</ownerid>
<question_version><question_versions id="{{ id }}"><version>1</version><status>ready</status><questions>
<question id="{{ id }}">
<parent>{{ parent }}</parent><name>{{ name }}</name>
<questiontext>{{ text | forceescape }}</questiontext><questiontextformat>1</questiontextformat>
<generalfeedback>{{ feedback | forceescape }}</generalfeedback><generalfeedbackformat>1</generalfeedbackformat>
<defaultmark>{{ marks }}</defaultmark><penalty>{{ 0 if parent else 0.3333333 }}</penalty><qtype>{{ kind }}</qtype><length>1</length><stamp>{{ stamp }}_{{ id }}</stamp>
<timecreated>0</timecreated><timemodified>0</timemodified><createdby>$@NULL@$</createdby><modifiedby>$@NULL@$</modifiedby>
<plugin_qtype_{{ kind }}_question>
{{ caller() }}</plugin_qtype_{{ kind }}_question>
</question>
</questions></question_versions></question_version>
</question_bank_entry>
{% endmacro %}
{% macro alternatives(id, gap, answer_ids) %}
<answers>
{% for one in gap.alternatives %}
<answer id="{{ answer_ids[loop.index0] }}"><answertext>{{ one.answer }}</answertext><answerformat>{{ 1 if gap.kind == "multichoice" else 0 }}</answerformat><fraction>{{ short(one.share) }}</fraction><feedback>{{ one.feedback }}</feedback><feedbackformat>1</feedbackformat></answer>
{% endfor %}
</answers>
{% if gap.kind == "numerical" %}
<numerical_options><numerical_option id="{{ id }}"><showunits>3</showunits><unitsleft>0</unitsleft><unitgradingtype>0</unitgradingtype><unitpenalty>1</unitpenalty></numerical_option></numerical_options>
<numerical_records>
{% for one in gap.alternatives %}
<numerical_record id="{{ answer_ids[loop.index0] }}"><answer>{{ answer_ids[loop.index0] }}</answer><tolerance>{{ one.tolerance or 0 }}</tolerance></numerical_record>
{% endfor %}
</numerical_records>
{% elif gap.kind == "shortanswer" %}
<shortanswer id="{{ id }}"><usecase>0</usecase></shortanswer>
{% else %}
<multichoice id="{{ id }}"><layout>1</layout><single>1</single><shuffleanswers>0</shuffleanswers><answernumbering>0</answernumbering><shownumcorrect>0</shownumcorrect><showstandardinstruction>0</showstandardinstruction>
{% for name in ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback") %}<{{ name }}></{{ name }}><{{ name }}format>1</{{ name }}format>{% endfor %}</multichoice>
{% endif %}
{% endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<question_categories>
{% call category(1, "top", 0) %}{% endcall %}
{% for each in categories %}
{% call category(each.id, as_name(each.pool.title), 1) %}
{% for entry in each.entries %}
{% set question = entry.question %}
{% set text = with_places(stem(question, html, marker, stored_picture, styled=true), entry) %}
{% set solution = without_icons(content(question, question.problem.solution, stored_picture, styled=true)) %}
{% call record(entry.id, 0, each, question.heading, "multianswer", entry.gaps | sum("gap.weight"), text, solution) %}
<multianswer id="{{ entry.id }}"><question>{{ entry.id }}</question><sequence>{{ entry.gaps | join(",", "id") }}</sequence></multianswer>
{% endcall %}
{% for id, gap, answer_ids in entry.gaps %}
{% call record(id, entry.id, each, question.heading, gap.kind, gap.weight, gap.code) %}{{ alternatives(id, gap, answer_ids) }}{% endcall %}
{% endfor %}
{% endfor %}
{% endcall %}
{% endfor %}
</question_categories>
