<?xml version="1.0" encoding="UTF-8"?>
<quiz xmlns="http://canvas.instructure.com/xsd/cccv1p0" identifier="{{ quiz.id }}">
<title>{{ quiz.key.title }}</title>
<description>{{ for_canvas(html[quiz.key.instructions]) }}</description>
<quiz_type>assignment</quiz_type>
<points_possible>{{ short(quiz.pools | sum(attribute="marks")) }}</points_possible>
<shuffle_answers>false</shuffle_answers>
<allowed_attempts>1</allowed_attempts>
<scoring_policy>keep_highest</scoring_policy>
{# Or the first to finish would have a worked solution to pass round. #}
<hide_results>always</hide_results>
<show_correct_answers>true</show_correct_answers>
<available>false</available>
</quiz>
