# A story gives a problem its words, and keeps its numbers believable.
advertising-sales:
  text: >
    A shop records its advertising spend and its sales in each of <<n>> months.
  x: {name: Advertising spend, unit: thousand dollars, range: 2..24}
  y: {name: Sales income, unit: thousand dollars, range: 20..90}
  trend: rising

price-demand:
  text: >
    A market stall records the price of a box of cherries, and how many boxes it sells, on
    <<n>> days.
  x: {name: Price, unit: dollars, range: 4..26}
  y: {name: Daily demand, unit: boxes, range: 10..70}
  trend: falling

revision-score:
  text: >
    A teacher asks <<n>> students how long they revised for a test, and notes their scores.
  x: {name: Revision time, unit: hours, range: 1..24}
  y: {name: Test score, unit: marks, range: 35..98}
  trend: rising

absence-score:
  text: >
    A college records the absences and the examination scores of <<n>> students.
  x: {name: Absence, unit: days, range: 0..22}
  y: {name: Examination score, unit: marks, range: 30..92}
  trend: falling

temperature-ice-cream:
  text: >
    A beach kiosk records the midday temperature and its ice-cream trade on <<n>> days.
  x: {name: Midday temperature, unit: °C, range: 14..38}
  y: {name: Ice-cream trade, unit: cones, range: 25..95}
  trend: rising

temperature-heating:
  text: >
    A school records the outdoor temperature and the gas used for heating on <<n>> days.
  x: {name: Outdoor temperature, unit: °C, range: 0..20}
  y: {name: Gas use, unit: cubic metres, range: 20..80}
  trend: falling

fertiliser-yield:
  text: >
    A farm spreads measured amounts of fertiliser on <<n>> equal plots and weighs the harvest
    from each.
  x: {name: Amount of fertiliser, unit: kg, range: 2..30}
  y: {name: Harvest, unit: kg, range: 30..95}
  trend: rising

car-age-value:
  text: >
    A dealer lists the age and the value of <<n>> used cars of one model.
  x: {name: Age, unit: years, range: 1..16}
  y: {name: Value, unit: thousand dollars, range: 3..36}
  trend: falling

experience-output:
  text: >
    A workshop records the experience and the daily output of <<n>> of its workers.
  x: {name: Experience, unit: years, range: 1..25}
  y: {name: Daily output, unit: items, range: 20..75}
  trend: rising

training-errors:
  text: >
    An office records the training given to <<n>> clerks and the errors each made in the next
    month.
  x: {name: Training time, unit: hours, range: 2..30}
  y: {name: Error count, unit: errors, range: 2..36}
  trend: falling

rainfall-grass:
  text: >
    A research station records the week's rainfall and the growth of grass at <<n>> sites.
  x: {name: Rainfall, unit: mm, range: 4..48}
  y: {name: Grass growth, unit: mm, range: 8..50}
  trend: rising

distance-rent:
  text: >
    An estate agent lists the distance from the city centre and the daily rent of <<n>> similar
    flats.
  x: {name: Distance, unit: km, range: 1..26}
  y: {name: Daily rent, unit: dollars, range: 25..85}
  trend: falling

distance-delivery:
  text: >
    A courier records the distance and the time taken for <<n>> deliveries.
  x: {name: Distance, unit: km, range: 3..36}
  y: {name: Delivery time, unit: minutes, range: 15..80}
  trend: rising

exercise-pulse:
  text: >
    A clinic records the weekly exercise and the resting pulse of <<n>> adults.
  x: {name: Weekly exercise, unit: hours, range: 0..16}
  y: {name: Resting pulse, unit: beats per minute, range: 52..90}
  trend: falling

aptitude-sales:
  text: >
    A firm compares the aptitude scores of <<n>> new sales staff with the orders they won in
    their first month.
  x: {name: Aptitude score, unit: points, range: 40..95}
  y: {name: Order count, unit: orders, range: 10..60}
  trend: rising

altitude-temperature:
  text: >
    Walkers record the altitude and the air temperature at <<n>> points in a mountain range.
  x: {name: Altitude, unit: hundred metres, range: 2..32}
  y: {name: Air temperature, unit: °C, range: 2..28}
  trend: falling

area-bill:
  text: >
    A survey records the floor area and the monthly electricity bill of <<n>> flats.
  x: {name: Floor area, unit: square metres, range: 36..90}
  y: {name: Monthly bill, unit: dollars, range: 30..90}
  trend: rising

screen-battery:
  text: >
    A tester records the screen time and the charge left at the end of the day on <<n>> tablets.
  x: {name: Screen time, unit: half hours, range: 1..20}
  y: {name: Charge left, unit: per cent, range: 10..90}
  trend: falling

# Used for a teacher's own numbers.
plain:
  text: Two variables are measured together.
  x: {name: First variable}
  y: {name: Second variable}
