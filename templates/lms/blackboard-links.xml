<?xml version="1.0" encoding="UTF-8"?>
<cms_resource_link_list>
{% for question, picture in links %}
<cms_resource_link>
<courseId data-type="blackboard.data.course.Course">_1_1</courseId>
<parentId parent_data_type="asiobject">_{{ id_of(question) }}</parentId>
<resourceId>{{ id_of(picture) }}</resourceId>
<storageType>PUBLIC</storageType>
<id data-type="blackboard.platform.contentsystem.data.CSResourceLink">_{{ loop.index }}_1</id>
</cms_resource_link>
{% endfor %}
</cms_resource_link_list>
