{% from "lms/question.html" import stem, content, nothing, typed %}
{% macro picture(question, plot) %}
<img src="@X@EmbeddedFile.requestUrlStub@X@bbcswebdav/xid-{{ id_of(question.picture(plot)) }}" alt="{{ plot.description }}" width="{{ ((plot | drawing).width * 1.5) | int }}"/>
{%- endmacro %}
{% macro material(text) %}<material><mat_extension><mat_formattedtext type="HTML">{{ plain(text) }}</mat_formattedtext></mat_extension></material>{% endmacro %}
{% macro metadata(name, level, marks, type="Multiple Choice") %}
<bbmd_asi_object_id>_{{ id_of(name) }}</bbmd_asi_object_id><bbmd_asitype>{{ level }}</bbmd_asitype><bbmd_assessmenttype>Pool</bbmd_assessmenttype><bbmd_sectiontype>Subsection</bbmd_sectiontype><bbmd_questiontype>{{ type }}</bbmd_questiontype>
<bbmd_is_from_cartridge>false</bbmd_is_from_cartridge><bbmd_is_disabled>false</bbmd_is_disabled><bbmd_negative_points_ind>N</bbmd_negative_points_ind><bbmd_numbertype>none</bbmd_numbertype>
<bbmd_partialcredit>{{ "false" if type == "Multiple Choice" else "true" }}</bbmd_partialcredit><bbmd_orientationtype>vertical</bbmd_orientationtype><bbmd_is_extracredit>false</bbmd_is_extracredit><qmd_absolutescore_max>{{ short(marks) }}</qmd_absolutescore_max><qmd_weighting>0</qmd_weighting>
{%- endmacro %}

{#- A blank declares its characters to be ASCII, so no other spelling is listed. #}
{%- macro item(question) %}
{% set blanks = question.blanks %}
{% set options = blanks[0].box.options if blanks | length == 1 and blanks[0].standing == "marked" else () %}
<item title="{{ question.heading }}" maxattempts="0">
<itemmetadata>{{ metadata(question.id, "Item", question.marks, "Multiple Choice" if options else "Fill in the Blank Plus") }}</itemmetadata>
<presentation><flow class="Block">
<flow class="QUESTION_BLOCK"><flow class="FORMATTED_TEXT_BLOCK">{{ material(stem(question, html, nothing if options else typed, picture, weighted=false, listed=not options)) }}</flow></flow>
<flow class="RESPONSE_BLOCK">
{% if options %}
<response_lid ident="response" rcardinality="Single" rtiming="No"><render_choice shuffle="No" minnumber="0" maxnumber="0">
{% for option in options %}
<flow_label class="Block"><response_label ident="{{ option.entry }}" shuffle="Yes" rarea="Ellipse" rrange="Exact"><flow_mat class="FORMATTED_TEXT_BLOCK">{{ material(option.lead ~ html[option.text]) }}</flow_mat></response_label></flow_label>
{% endfor %}
</render_choice></response_lid>
{% else %}
{% for each in blanks %}
<response_str ident="{{ each.id }}" rcardinality="Single" rtiming="No"><render_fib charset="us-ascii" encoding="UTF_8" rows="0" columns="0" maxchars="0" prompt="Box" fibtype="String" minnumber="0" maxnumber="0"/></response_str>
{% endfor %}
{% endif %}
</flow>
</flow></presentation>
<resprocessing scoremodel="SumOfScores">
<outcomes><decvar varname="SCORE" vartype="Decimal" defaultval="0" minvalue="0" maxvalue="{{ short(question.marks) }}"/></outcomes>
<respcondition title="correct"><conditionvar>
{% if options %}
<varequal respident="response" case="No">{{ (options | selectattr("outcome.is_right") | first).entry }}</varequal>
{% else %}
<and>
{% for each in blanks %}
<or>{% for text in spellings(each) if text.isascii() %}<varequal respident="{{ each.id }}" case="No">{{ text }}</varequal>{% endfor %}</or>
{% endfor %}
</and>
{% endif %}
</conditionvar><setvar variablename="SCORE" action="Set">SCORE.max</setvar><displayfeedback linkrefid="correct" feedbacktype="Response"/></respcondition>
<respcondition title="incorrect"><conditionvar><other/></conditionvar><setvar variablename="SCORE" action="Set">0</setvar><displayfeedback linkrefid="incorrect" feedbacktype="Response"/></respcondition>
</resprocessing>
{% set solution = material(content(question, question.problem.solution, picture)) %}
{% for result in ("correct", "incorrect") %}
<itemfeedback ident="{{ result }}" view="All"><flow_mat class="Block"><flow_mat class="FORMATTED_TEXT_BLOCK">{{ solution }}</flow_mat></flow_mat></itemfeedback>
{% endfor %}
</item>
{% endmacro -%}

{% set total = pool.questions | sum(attribute="marks") %}
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop>
<assessment title="{{ quiz.key.title[:100] }}, {{ pool.title[:150] }}">
<assessmentmetadata>{{ metadata(pool.id, "Assessment", total) }}</assessmentmetadata>
<rubric view="All"><flow_mat class="Block">{{ material(html[quiz.key.instructions]) }}</flow_mat></rubric>
<presentation_material><flow_mat class="Block">{{ material("") }}</flow_mat></presentation_material>
<section>
<sectionmetadata>{{ metadata(pool.id ~ "_section", "Section", total) }}</sectionmetadata>
{% for question in pool.questions %}{{ item(question) }}{% endfor %}
</section>
</assessment>
</questestinterop>
