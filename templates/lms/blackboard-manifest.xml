{% macro resource(index, title, type) %}
{% set name = "res%05d" % index %}
<resource identifier="{{ name }}" type="{{ type }}" bb:file="{{ name }}.dat" bb:title="{{ title }}" xml:base="{{ name }}"/>
{%- endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<manifest xmlns:bb="http://www.blackboard.com/content-packaging/" identifier="{{ quiz.id }}">
<organizations/>
<resources>
{% for pool in quiz.pools %}
{{ resource(loop.index, pool.title[:200], "assessment/x-bb-qti-pool") }}
{% endfor %}
{{ resource(quiz.pools | length + 1, "CSResourceLinks", "course/x-bb-csresourcelinks") }}
</resources>
</manifest>
