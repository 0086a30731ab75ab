# What a story's unit <<money>> and <<large_money>> are. The numbers stay the same, so that the
# arithmetic does, and the unit brings them to a believable size.
dollar: {also: [dollars, usd, $], money: dollars, large_money: thousand dollars}
pound: {also: [pounds, gbp, £], money: pounds, large_money: thousand pounds}
euro: {also: [euros, eur, €], money: euros, large_money: thousand euros}
rupee: {also: [rupees, rs, inr, ₹], money: hundred rupees, large_money: lakh rupees}
yen: {also: [jpy, ¥], money: hundred yen, large_money: hundred thousand yen}
