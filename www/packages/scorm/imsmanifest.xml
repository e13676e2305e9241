<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lianliankan" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Lianliankan 连连看</title>
      <item identifier="puzzle" identifierref="game" isvisible="true">
        <title>Lianliankan 连连看</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="puzzle.txt"/>
      <file href="scorm.js"/>
      <file href="LICENSE.txt"/>
      <file href="NOTICE.txt"/>
    </resource>
  </resources>
</manifest>
