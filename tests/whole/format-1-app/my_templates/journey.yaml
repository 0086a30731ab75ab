title: Speed and time
data:
  hours: 2..6
  speed: 30..90 step 5
let:
  distance: hours * speed
question: A train covers <<distance>> km in <<hours>> hours.
parts:
  average:
    ask: Find its average speed in km/h.
    number: distance / hours
    marks: 2
    mistakes:
      multiplied:
        number: distance * hours
        say: Divide the distance by the time.
