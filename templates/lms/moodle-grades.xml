<?xml version="1.0" encoding="UTF-8"?>
<activity_gradebook>
<grade_items>
<grade_item id="1">
<categoryid>1</categoryid>
<itemname>{{ as_name(quiz.key.title) }}</itemname>
<itemtype>mod</itemtype>
<itemmodule>quiz</itemmodule>
<iteminstance>1</iteminstance>
<itemnumber>0</itemnumber>
<idnumber></idnumber>
<gradetype>1</gradetype>
<grademax>{{ short(out_of) }}</grademax>
<grademin>0</grademin>
<scaleid>$@NULL@$</scaleid>
<outcomeid>$@NULL@$</outcomeid>
<gradepass>0</gradepass>
<multfactor>1</multfactor>
<plusfactor>0</plusfactor>
<sortorder>2</sortorder>
<hidden>0</hidden>
<locked>0</locked>
<needsupdate>1</needsupdate>
<timecreated>0</timecreated>
<timemodified>0</timemodified>
</grade_item>
</grade_items>
</activity_gradebook>
