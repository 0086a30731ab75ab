<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Word's styles. Lengths are in twentieths of a point, and type sizes in half points. #}
{% from "documents/blocks.xml" import width with context %}
{% set handout = layout == "worksheets" %}
{% set right %}<w:tab w:val="right" w:pos="{{ width }}"/>{% endset %}
{% set heading %}<w:b/><w:color w:val="1B5A96"/>{% endset %}
{% set aside %}<w:color w:val="566170"/><w:sz w:val="17"/>{% endset %}
{% macro style(name, paragraph, letters="", base="Normal") %}
<w:style w:type="paragraph" w:styleId="{{ name | title | replace(' ', '') }}"><w:name w:val="{{ name }}"/><w:basedOn w:val="{{ base }}"/><w:qFormat/><w:pPr>{{ paragraph | safe }}</w:pPr><w:rPr>{{ letters | safe }}</w:rPr></w:style>
{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria" w:cs="Times New Roman"/><w:color w:val="1C2430"/><w:sz w:val="{{ 21 if handout else 19 }}"/><w:szCs w:val="22"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:spacing w:before="60" w:after="60"/></w:pPr></w:style>
{{ style("Title", '<w:keepNext/><w:spacing w:before="0"/>', heading ~ '<w:sz w:val="34"/>' | safe) }}
{{ style("heading 1", '<w:keepNext/><w:pBdr><w:bottom w:val="single" w:sz="10" w:space="4" w:color="1B5A96"/></w:pBdr><w:tabs>' | safe ~ right ~ '</w:tabs><w:outlineLvl w:val="0"/>' | safe, heading ~ '<w:sz w:val="28"/>' | safe) }}
{{ style("heading 2", '<w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="1"/>', '<w:b/><w:sz w:val="21"/>') }}
{{ style("Name", '<w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="5600"/></w:tabs><w:spacing w:before="240" w:after="120"/>') }}
{{ style("Question", '<w:keepNext/><w:keepLines/><w:ind w:left="%d"/>' % (450 if handout else 280), '' if handout else '<w:color w:val="566170"/>') }}
{{ style("Problem", '<w:spacing w:before="280"/><w:ind w:left="450" w:hanging="450"/>', base="Question") }}
{{ style("Task", '<w:tabs>' | safe ~ right ~ '</w:tabs>' | safe, base="Question") }}
{{ style("Option", '<w:spacing w:before="20" w:after="20"/><w:ind w:left="1190" w:hanging="340"/>', base="Question") }}
{{ style("Answer", '<w:keepLines/><w:jc w:val="right"/>') }}
{{ style("Figure", '<w:jc w:val="center"/>') }}
{{ style("Cell", '<w:spacing w:before="20" w:after="20"/><w:jc w:val="right"/>') }}
{{ style("Label", '<w:jc w:val="left"/>', base="Cell") }}
{{ style("Brief", "", '<w:sz w:val="15"/>', base="Label") }}
{{ style("Gap", '<w:spacing w:before="0" w:after="0" w:line="100" w:lineRule="exact"/>') }}
{{ style("footer", '<w:tabs>' | safe ~ right ~ '</w:tabs>' | safe, aside) }}
<w:style w:type="character" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr>{{ aside }}</w:rPr></w:style>
<w:style w:type="character" w:styleId="Number"><w:name w:val="Number"/><w:rPr>{{ heading }}</w:rPr></w:style>
<w:style w:type="character" w:styleId="Strong"><w:name w:val="Strong"/><w:rPr><w:b/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Emphasis"><w:name w:val="Emphasis"/><w:rPr><w:i/></w:rPr></w:style>
<w:style w:type="table" w:styleId="Data"><w:name w:val="Data"/><w:tblPr>
<w:tblBorders><w:top w:val="single" w:sz="6" w:color="1C2430"/><w:bottom w:val="single" w:sz="6" w:color="1C2430"/><w:insideH w:val="single" w:sz="2" w:color="B9C2CC"/></w:tblBorders>
<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar>
</w:tblPr></w:style>
</w:styles>
