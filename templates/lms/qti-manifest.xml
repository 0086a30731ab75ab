<?xml version="1.0" encoding="UTF-8"?>
<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="{{ quiz.id }}_manifest">
<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{{ quiz.id }}" type="imsqti_test_xmlv2p1" href="test.xml">
<file href="test.xml"/>
{% for question in quiz.questions %}
<dependency identifierref="{{ question.id }}"/>
{% endfor %}
</resource>
{% for question in quiz.questions %}
<resource identifier="{{ question.id }}" type="imsqti_item_xmlv2p1" href="{{ question.id }}.xml">
<file href="{{ question.id }}.xml"/>
<file href="tables.css"/>
{% for image in images[question.id] %}
<file href="{{ image }}"/>
{% endfor %}
</resource>
{% endfor %}
</resources>
</manifest>
