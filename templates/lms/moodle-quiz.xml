{# The quiz's settings: one attempt, one problem to a page, and no dates. #}
<?xml version="1.0" encoding="UTF-8"?>
<activity id="1" moduleid="1" modulename="quiz" contextid="3">
<quiz id="1">
<name>{{ as_name(quiz.key.title) }}</name>
<intro>{{ without_icons(html[quiz.key.instructions]) | forceescape }}</intro>
<introformat>1</introformat>
<timeopen>0</timeopen>
<timeclose>0</timeclose>
<timelimit>0</timelimit>
<overduehandling>autosubmit</overduehandling>
<graceperiod>0</graceperiod>
<preferredbehaviour>deferredfeedback</preferredbehaviour>
<canredoquestions>0</canredoquestions>
<attempts_number>1</attempts_number>
<attemptonlast>0</attemptonlast>
<grademethod>1</grademethod>
<decimalpoints>2</decimalpoints>
<questiondecimalpoints>-1</questiondecimalpoints>
{% for name, times in review.items() %}
<review{{ name }}>{{ times }}</review{{ name }}>
{% endfor %}
<questionsperpage>1</questionsperpage>
<navmethod>free</navmethod>
<shuffleanswers>0</shuffleanswers>
<sumgrades>{{ short(out_of) }}</sumgrades>
<grade>{{ short(out_of) }}</grade>
<timecreated>0</timecreated>
<timemodified>0</timemodified>
<password></password>
<subnet></subnet>
<browsersecurity>-</browsersecurity>
<delay1>0</delay1>
<delay2>0</delay2>
<showuserpicture>0</showuserpicture>
<showblocks>0</showblocks>
<question_instances>
{% for category in categories %}
<question_instance id="{{ loop.index }}">
<quizid>1</quizid><slot>{{ loop.index }}</slot><page>{{ loop.index }}</page><requireprevious>0</requireprevious><maxmark>{{ short(category.pool.marks) }}</maxmark>
<question_set_reference id="{{ loop.index }}">
<usingcontextid>3</usingcontextid><component>mod_quiz</component><questionarea>slot</questionarea><questionscontextid>3</questionscontextid>
<filtercondition>{"filter":{"category":{"jointype":1,"values":["{{ category.id }}"],"filteroptions":{"includesubcategories":false}}}}</filtercondition>
</question_set_reference>
</question_instance>
{% endfor %}
</question_instances>
<sections><section id="1"><firstslot>1</firstslot><heading></heading><shufflequestions>0</shufflequestions></section></sections>
</quiz>
</activity>
