<?xml version="1.0" encoding="UTF-8"?>
<files>
{% for picture in pictures %}
<file id="{{ loop.index }}">
<contenthash>{{ picture.checksum }}</contenthash><contextid>3</contextid><component>question</component><filearea>{{ picture.area }}</filearea><itemid>{{ picture.question }}</itemid>
<filepath>/</filepath><filename>{{ picture.name }}</filename><filesize>{{ picture.content | length }}</filesize><mimetype>image/svg+xml</mimetype>
<status>0</status><timecreated>0</timecreated><timemodified>0</timemodified><sortorder>0</sortorder>
{% for name in ("userid", "source", "author", "license", "repositorytype", "repositoryid", "reference") %}<{{ name }}>$@NULL@$</{{ name }}>{% endfor %}

</file>
{% endfor %}
</files>
