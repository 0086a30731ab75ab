<?xml version="1.0" encoding="UTF-8"?>
<assessmentTest xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="{{ quiz.id }}" title="{{ quiz.key.title }}" toolName="exgen">
<outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"/>
<testPart identifier="sheet" navigationMode="nonlinear" submissionMode="individual">
{% for pool in quiz.pools %}
{# Students see a section's title, and the pool's own may name the method. #}
<assessmentSection identifier="{{ pool.id }}" title="Problem {{ pool.number }}" visible="true">
<selection select="1"/>
{% if quiz.key.instructions and loop.first %}
<rubricBlock view="candidate"><div>{{ valid(html[quiz.key.instructions]) | safe }}</div></rubricBlock>
{% endif %}
{% for question in pool.questions %}
<assessmentItemRef identifier="{{ question.id }}" href="{{ question.id }}.xml"/>
{% endfor %}
</assessmentSection>
{% endfor %}
</testPart>
<outcomeProcessing>
<setOutcomeValue identifier="SCORE"><sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue>
</outcomeProcessing>
</assessmentTest>
