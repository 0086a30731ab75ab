title: Reading a residual plot
topic: fit
stories: all

data:
  _count: 22..28
  _blur: 0.55
  _jitter: _count of 0..0.8 step 0.1
  _noise: _count of -1..1 step 0.1
  _way: [1, -1]
  _odd_one: 4.._count - 3
  _ringed: 1.._count
  require: ['abs(errors[_ringed]) > 0.25 * largest']

levels:
  easy: {_blur: 0.3}
  hard: {_blur: 0.8}
  realistic: {_blur: 0.8, _count: 32..40}

let:
  n: _count
  along: (2 * sequence(n) - 1) / n - 1
  spots: x_low + (x_high - x_low) * (sequence(n) - _jitter) / n
  raw: pattern * (y_high - y_low) / 12
  fit: fitted_line(spots, raw)
  errors: round(raw - fit(spots), 6)
  largest: max(abs(errors))
  # The shares of the residuals that a parabola explains, and of their sizes that a line does.
  bend: slope_of(fitted_line(along^2, errors)) * slope_of(fitted_line(errors, along^2))
  fan: slope_of(fitted_line(along, abs(errors))) * slope_of(fitted_line(abs(errors), along))
  # Long runs on one side of zero would look like a wave.
  is_mixed: sum(abs(changes(sign(errors)))) >= n
  is_level: abs(sum(errors * sign(9 * along^2 - 1))) < 0.2 * sum(abs(errors))
  stands_alone: sum(1 + sign(abs(errors) - 0.4 * largest)) = 2

pieces:
  suitable: A straight line suits the data, and predicts about equally well throughout.
  curved: The relationship is curved, so a straight line does not suit it.
  uneven: The line's predictions are less precise at one end than at the other.
  outlier: A straight line suits all the points but one, which is an outlier.
  residual_plot:
    plot:
      x: spots
      y: errors
      lines: {'': Y = 0}
      ring: (spots[_ringed], errors[_ringed])
      up: Residual

cases:
  no_pattern:
    when: bend < 0.04 and fan < 0.03 and is_mixed and is_level
    let: {pattern: _noise}
    seen: lie in an even band about zero, with no pattern
    right: <<suitable>>
  curve:
    when: bend > 0.72
    let: {pattern: _way * 3 * along^2 + _blur * _noise}
    seen: are on one side of zero at both ends, and on the other side in the middle
    right: <<curved>>
  fan_shape:
    when: fan > 0.55 and bend < 0.08 and is_mixed
    let: {pattern: (1 + _blur / 8 + _way * along) * (_noise + sign(_noise)) / 2}
    seen: fan out, lying close to zero at one end and far from it at the other
    right: <<uneven>>
  one_outlier:
    when: bend < 0.1 and stands_alone
    let: {pattern: _blur * _noise + _way * (2 + 3 * _blur) * (1 - abs(sign(sequence(n) - _odd_one)))}
    seen: lie in a narrow band, except for one that is far from the rest
    right: <<outlier>>

question: |
  <<story>> The least-squares line for predicting the <<y_name>> from the <<x_name>> has this
  residual plot.

  <<residual_plot>>

parts:
  reading:
    ask: What does the plot show?
    options: [<<suitable>>, <<curved>>, <<uneven>>, <<outlier>>]
    choice: <<right>>
    marks: 2
    hint: Look for a bend, for a change in the spread, and for a point on its own.
    mistakes:
      pattern_missed:
        name: Missed the pattern in the residuals
        choice: <<suitable>>
        say: Residuals always balance about zero. The line suits only if they show no pattern too.
      curve_seen:
        name: Saw a curve that is not there
        choice: <<curved>>
        say: A curve puts the residuals on one side of zero at both ends, and on the other between.
      fan_seen:
        name: Saw a change of spread that is not there
        choice: <<uneven>>
        say: Compare the height of the band of points at the left with its height at the right.
      outlier_seen:
        name: Saw an outlier that is not there
        choice: <<outlier>>
        say: An outlier stands well apart from all the other residuals.
  prediction:
    ask: For the ringed point, is the line's prediction too low or too high?
    verdict: errors[_ringed] > 0
    words: [too low, too high]
    space: 0
    hint: A residual is the observed value minus the predicted one.
    mistakes:
      reversed:
        name: Read the residual backwards
        verdict: errors[_ringed] < 0
        say: A positive residual means that the observed value is above the prediction.

solution: |
  **(a)** The residuals <<seen>>. <<reading>>

  **(b)** A residual is observed minus predicted, so the prediction is too low for a point above
  zero and too high for a point below it. The ringed point's residual is about
  <<round(errors[_ringed], 1)>>, so the prediction is <<prediction>>.

tests:
  - case: curve
    reading: {is curved: correct, equally well: pattern_missed, outlier: outlier_seen}
  - case: fan_shape
    reading: {less precise: correct, is curved: curve_seen}
