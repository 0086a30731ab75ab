<?xml version="1.0" encoding="UTF-8"?>
<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="{{ quiz.id }}_manifest">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{{ quiz.id }}" type="imsqti_xmlv1p2">
<file href="{{ quiz.id }}/{{ quiz.id }}.xml"/>
<dependency identifierref="{{ quiz.id }}_settings"/>
</resource>
<resource identifier="{{ quiz.id }}_settings" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{{ quiz.id }}/assessment_meta.xml">
<file href="{{ quiz.id }}/assessment_meta.xml"/>
</resource>
{% for image in images %}
<resource identifier="{{ quiz.id }}_image_{{ loop.index }}" type="webcontent" href="{{ image }}"><file href="{{ image }}"/></resource>
{% endfor %}
</resources>
</manifest>
