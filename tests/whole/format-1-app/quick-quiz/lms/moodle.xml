<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category">
<category><text><![CDATA[$course$/top/Quick quiz (f13ffa)/Problem 1: The correlation coefficient from the two regression coefficients]]></text></category>
</question>
<question type="cloze">
<name><text>Sheet C9C9-RN, problem 1</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet C9C9-RN, problem 1</p>
<p>For a set of paired data, the two regression coefficients are <span class="math inline">\(b_{yx} = \frac{1}{2}\)</span> and <span class="math inline">\(b_{xy} = \frac{8}{25}\)</span>.</p>
<p><em>Type each number as a decimal, to 2 decimal places, with a minus sign if it is negative. Use no fractions, units or thousands separators.</em></p>
<p>Find the correlation coefficient. (2 marks)</p>
<p><span class="math inline">\(r =\)</span> {2:NUMERICAL:=0.4:0.0#Correct.~%25%0.16:0.00#The product of the coefficients is <span class="math inline">\(r^2\)</span>, so there is one more step.~%0%0.41:0.00#<span class="math inline">\(r\)</span> is the geometric mean of the two coefficients, not their average.~%0%-0.4:0.0#Check the sign.~%0%99999999#This is not right. Check your working.~%0%*#This is not right. Check your working.} </p>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>The product of the regression coefficients is the square of <span class="math inline">\(r\)</span>: <span class="math display">\[r^2 = b_{yx} \times b_{xy} = \frac{1}{2} \times \frac{8}{25} = \frac{4}{25}\]</span></p>
<p>Of the two square roots, <span class="math inline">\(r\)</span> is the one with the same sign as the coefficients: <span class="math display">\[r = 0.4\]</span></p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_1_C9C9RN</idnumber>
</question>
<question type="cloze">
<name><text>Sheet J3AN-TH, problem 1</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet J3AN-TH, problem 1</p>
<p>For a set of paired data, the two regression coefficients are <span class="math inline">\(b_{yx} = -0.1\)</span> and <span class="math inline">\(b_{xy} = -2.5\)</span>.</p>
<p><em>Type each number as a decimal, to 2 decimal places, with a minus sign if it is negative. Use no fractions, units or thousands separators.</em></p>
<p>Find the correlation coefficient. (2 marks)</p>
<p><span class="math inline">\(r =\)</span> {2:NUMERICAL:=-0.5:0.0#Correct.~%25%0.25:0.00#The product of the coefficients is <span class="math inline">\(r^2\)</span>, so there is one more step.~%25%-0.25:0.00#The sign is right, but the product of the coefficients gives <span class="math inline">\(r^2\)</span>, not <span class="math inline">\(r\)</span>.~%50%0.5:0.0#A square root has two signs, and <span class="math inline">\(r\)</span> takes the sign of the regression coefficients.~%0%-1.3:0.0#<span class="math inline">\(r\)</span> is the geometric mean of the two coefficients, not their average.~%0%-1:0#Give more decimal places.~%0%99999999#This is not right. Check your working.~%0%*#This is not right. Check your working.} </p>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>The product of the regression coefficients is the square of <span class="math inline">\(r\)</span>: <span class="math display">\[r^2 = b_{yx} \times b_{xy} = -0.1 \times (-2.5) = 0.25\]</span></p>
<p>Of the two square roots, <span class="math inline">\(r\)</span> is the one with the same sign as the coefficients: <span class="math display">\[r = -0.5\]</span></p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_1_J3ANTH</idnumber>
</question>
<question type="cloze">
<name><text>Sheet W7YN-HF, problem 1</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet W7YN-HF, problem 1</p>
<p>For a set of paired data, the two regression coefficients are <span class="math inline">\(b_{yx} = -1.72\)</span> and <span class="math inline">\(b_{xy} = -0.43\)</span>.</p>
<p><em>Type each number as a decimal, to 2 decimal places, with a minus sign if it is negative. Use no fractions, units or thousands separators.</em></p>
<p>Find the correlation coefficient. (2 marks)</p>
<p><span class="math inline">\(r =\)</span> {2:NUMERICAL:=-0.86:0.00#Correct.~=-0.86022:0.00002#Correct. You rounded along the way; keeping more decimals until the end is safer.~%25%0.7396:0.0000#The product of the coefficients is <span class="math inline">\(r^2\)</span>, so there is one more step.~%25%0.74:0.00#The product of the coefficients is <span class="math inline">\(r^2\)</span>, so there is one more step.~%25%-0.74:0.00#The sign is right, but the product of the coefficients gives <span class="math inline">\(r^2\)</span>, not <span class="math inline">\(r\)</span>.~%25%-0.7396:0.0000#The sign is right, but the product of the coefficients gives <span class="math inline">\(r^2\)</span>, not <span class="math inline">\(r\)</span>.~%50%0.86:0.00#A square root has two signs, and <span class="math inline">\(r\)</span> takes the sign of the regression coefficients.~%0%-1.075:0.005#<span class="math inline">\(r\)</span> is the geometric mean of the two coefficients, not their average.~%0%-1:0#Give more decimal places.~%0%-0.9:0.0#Give more decimal places.~%0%99999999#This is not right. Check your working.~%0%*#This is not right. Check your working.} </p>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>The product of the regression coefficients is the square of <span class="math inline">\(r\)</span>: <span class="math display">\[r^2 = b_{yx} \times b_{xy} = -1.72 \times (-0.43) = 0.7396\]</span></p>
<p>Of the two square roots, <span class="math inline">\(r\)</span> is the one with the same sign as the coefficients: <span class="math display">\[r = -0.86\]</span></p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_1_W7YNHF</idnumber>
</question>
<question type="category">
<category><text><![CDATA[$course$/top/Quick quiz (f13ffa)/Problem 2: True or false? Properties of regression]]></text></category>
</question>
<question type="cloze">
<name><text>Sheet C9C9-RN, problem 2</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet C9C9-RN, problem 2</p>
<p>“If <span class="math inline">\(r = 0\)</span>, the two regression lines are at right angles.”</p>
<p>Is this statement true or false? (1 mark)</p>
<div>{1:MULTICHOICE_V:=A. True#Correct.~%0%B. False#Write down each line with a coefficient of zero.}</div>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>True. They are <span class="math inline">\(Y = \bar{Y}\)</span> and <span class="math inline">\(X = \bar{X}\)</span>, one horizontal and one vertical.</p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_2_C9C9RN</idnumber>
</question>
<question type="cloze">
<name><text>Sheet J3AN-TH, problem 2</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet J3AN-TH, problem 2</p>
<p>“The least-squares line always has equally many points on each side.”</p>
<p>Is this statement true or false? (1 mark)</p>
<div>{1:MULTICHOICE_V:%0%A. True#Imagine one point far above the rest.~=B. False#Correct.}</div>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>False. For <span class="math inline">\(X = 1, 2, 3, 4, 5\)</span> and <span class="math inline">\(Y = 1, 2, 8, 4, 5\)</span>, one point is above the line and four are below. It is the residuals that balance.</p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_2_J3ANTH</idnumber>
</question>
<question type="cloze">
<name><text>Sheet W7YN-HF, problem 2</text></name>
<questiontext format="html">
<text><![CDATA[<p>Sheet W7YN-HF, problem 2</p>
<p>“Every non-linear trend is a parabola.”</p>
<p>Is this statement true or false? (1 mark)</p>
<div>{1:MULTICHOICE_V:%0%A. True#Think of other curves that you know.~=B. False#Correct.}</div>
]]></text>
</questiontext>
<generalfeedback format="html">
<text><![CDATA[<p>False. <span class="math inline">\(Y = 2^X\)</span> is non-linear and is not a parabola.</p>
]]></text>
</generalfeedback>
<idnumber>exgen_a81746f13ffa_2_W7YNHF</idnumber>
</question>
</quiz>
