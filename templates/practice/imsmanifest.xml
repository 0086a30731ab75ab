<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="exgen-{{ fingerprint }}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course-{{ fingerprint }}">
    <organization identifier="course-{{ fingerprint }}">
      <title>{{ title }}</title>
      <item identifier="item-{{ fingerprint }}" identifierref="page-{{ fingerprint }}">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page-{{ fingerprint }}" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
