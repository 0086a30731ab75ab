# A story gives a problem its words, and keeps its numbers believable. These go in steps of
# one, as measured data does; the level then decides how much of the range a table covers.
advertising-sales:
  text: >
    A shop records its advertising spend and its sales in each of <<n>> months.
  x: {name: advertising spend, unit: <<large_money>>, range: 2..24 step 1}
  y: {name: sales income, unit: <<large_money>>, range: 20..90 step 1}
  trend: rising

price-demand:
  text: >
    A market stall records the price of a box of cherries, and how many boxes it sells, on
    <<n>> days.
  x: {name: price, unit: <<money>>, range: 4..26 step 1}
  y: {name: daily demand, unit: boxes, range: 10..70 step 1}
  trend: falling

revision-score:
  text: >
    A teacher asks <<n>> students how long they revised for a test, and notes their scores.
  x: {name: revision time, unit: hours, range: 1..24 step 1}
  y: {name: test score, unit: marks, range: 35..98 step 1}
  trend: rising

absence-score:
  text: >
    A college records the absences and the examination scores of <<n>> students.
  x: {name: time absent, unit: days, range: 0..22 step 1}
  y: {name: examination score, unit: marks, range: 30..92 step 1}
  trend: falling

temperature-ice-cream:
  text: >
    A beach kiosk records the midday temperature and the ice creams that it sells on <<n>> days.
  x: {name: midday temperature, unit: °C, range: 14..38 step 1}
  y: {name: number sold, unit: ice creams, range: 25..95 step 1}
  trend: rising

temperature-heating:
  text: >
    A school records the outdoor temperature and the gas used for heating on <<n>> days.
  x: {name: outdoor temperature, unit: °C, range: 0..20 step 1}
  y: {name: gas used, unit: cubic metres, range: 20..80 step 1}
  trend: falling

fertiliser-yield:
  text: >
    A farm spreads measured amounts of fertiliser on <<n>> equal plots and weighs the harvest
    from each.
  x: {name: amount of fertiliser, unit: kg, range: 2..30 step 1}
  y: {name: harvest, unit: kg, range: 30..95 step 1}
  trend: rising

car-age-value:
  text: >
    A dealer lists the age and the value of <<n>> used cars of one model.
  x: {name: age, unit: years, range: 1..16 step 1}
  y: {name: value, unit: <<large_money>>, range: 3..36 step 1}
  trend: falling

experience-output:
  text: >
    A workshop records the experience and the daily output of <<n>> of its workers.
  x: {name: experience, unit: years, range: 1..25 step 1}
  y: {name: daily output, unit: items, range: 20..75 step 1}
  trend: rising

training-errors:
  text: >
    An office records the training given to <<n>> clerks and the errors each made in the next
    month.
  x: {name: training time, unit: hours, range: 2..30 step 1}
  y: {name: number of errors, unit: errors, range: 2..36 step 1}
  trend: falling

rainfall-grass:
  text: >
    A research station records the week's rainfall and the growth of grass at <<n>> sites.
  x: {name: rainfall, unit: mm, range: 4..48 step 1}
  y: {name: grass growth, unit: mm, range: 8..50 step 1}
  trend: rising

distance-rent:
  text: >
    An estate agent lists the distance from the city centre and the daily rent of <<n>> similar
    flats.
  x: {name: distance, unit: km, range: 1..26 step 1}
  y: {name: daily rent, unit: <<money>>, range: 25..85 step 1}
  trend: falling

distance-delivery:
  text: >
    A courier records the distance and the time taken for <<n>> deliveries.
  x: {name: distance, unit: km, range: 3..36 step 1}
  y: {name: delivery time, unit: minutes, range: 15..80 step 1}
  trend: rising

exercise-pulse:
  text: >
    A clinic records the weekly exercise and the resting pulse of <<n>> adults.
  x: {name: weekly exercise, unit: hours, range: 0..16 step 1}
  y: {name: resting pulse, unit: beats per minute, range: 52..90 step 1}
  trend: falling

aptitude-sales:
  text: >
    A firm compares the aptitude scores of <<n>> new sales staff with the orders they won in
    their first month.
  x: {name: aptitude score, unit: points, range: 40..95 step 1}
  y: {name: number of orders, unit: orders, range: 10..60 step 1}
  trend: rising

altitude-temperature:
  text: >
    Walkers record the altitude and the air temperature at <<n>> points in a mountain range.
  x: {name: altitude, unit: hundred metres, range: 2..32 step 1}
  y: {name: air temperature, unit: °C, range: 2..28 step 1}
  trend: falling

area-bill:
  text: >
    A survey records the floor area and the monthly electricity bill of <<n>> flats.
  x: {name: floor area, unit: square metres, range: 36..90 step 1}
  y: {name: monthly bill, unit: <<money>>, range: 30..90 step 1}
  trend: rising

screen-battery:
  text: >
    A tester records the hours of use and the charge left on <<n>> e-readers.
  x: {name: time in use, unit: hours, range: 1..24 step 1}
  y: {name: charge left, unit: per cent, range: 10..90 step 1}
  trend: falling

practice-typing:
  text: >
    A typing school records the practice and the speed of <<n>> of its learners.
  x: {name: practice time, unit: hours, range: 4..40 step 1}
  y: {name: typing speed, unit: words per minute, range: 20..65 step 1}
  trend: rising

income-saving:
  text: >
    A bank surveys the yearly income and saving of <<n>> households.
  x: {name: income, unit: <<large_money>>, range: 30..75 step 1}
  y: {name: saving, unit: <<large_money>>, range: 2..22 step 1}
  trend: rising

machine-repairs:
  text: >
    A factory records the age of <<n>> machines and what each costs a week to maintain.
  x: {name: machine age, unit: years, range: 1..20 step 1}
  y: {name: maintenance cost, unit: <<money>>, range: 10..60 step 1}
  trend: rising

tree-girth:
  text: >
    A forester records the age and the girth of <<n>> young oak trees.
  x: {name: tree age, unit: years, range: 5..35 step 1}
  y: {name: girth, unit: cm, range: 15..85 step 1}
  trend: rising

two-subjects:
  text: >
    A school compares the marks of <<n>> students in economics and in statistics.
  x: {name: economics mark, unit: marks, range: 35..90 step 1}
  y: {name: statistics mark, unit: marks, range: 30..95 step 1}
  trend: rising

staff-queue:
  text: >
    A ticket office records the counters open and the longest wait on <<n>> mornings.
  x: {name: number of counters, unit: counters, range: 2..18 step 1}
  y: {name: longest wait, unit: minutes, range: 3..40 step 1}
  trend: falling

load-speed:
  text: >
    A haulier records the load and the average speed of a lorry on <<n>> trips up the same hill.
  x: {name: load, unit: tonnes, range: 2..28 step 1}
  y: {name: average speed, unit: km/h, range: 25..70 step 1}
  trend: falling

storage-vitamin:
  text: >
    A laboratory stores <<n>> cartons of juice for different times, and measures the vitamin C
    left in each.
  x: {name: storage time, unit: weeks, range: 1..24 step 1}
  y: {name: vitamin C content, unit: mg, range: 20..70 step 1}
  trend: falling

batch-cost:
  text: >
    A joinery records the size of <<n>> batches of chairs, and the cost of each chair in them.
  x: {name: batch size, unit: chairs, range: 10..50 step 1}
  y: {name: cost per chair, unit: <<money>>, range: 20..60 step 1}
  trend: falling

# Used for a teacher's own numbers.
plain:
  text: Two variables are measured together.
  x: {name: first variable}
  y: {name: second variable}
