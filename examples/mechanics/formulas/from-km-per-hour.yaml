formula: metres_per_second(speed)
title: A speed in km/h, turned into m/s
symbol: v
symbols: {speed: 'v_{\text{km/h}}'}
value: speed / 3.6
explain: A speed of 1 m/s is 3.6 km/h, so first divide the speed by 3.6.
require: [speed > 0]
mistakes:
  leaves-km-per-hour:
    title: Left the speed in km/h
    value: speed
    why: This uses << speed >> as if it were in m/s. Divide a speed in km/h by 3.6 first.
  converts-backwards:
    title: Multiplied by 3.6 instead of dividing
    value: speed * 3.6
    why: This multiplies << speed >> km/h by 3.6. A speed is a smaller number in m/s, so divide.
