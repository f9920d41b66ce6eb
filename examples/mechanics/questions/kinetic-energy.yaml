title: The kinetic energy of a cyclist
skills: [energy]
parameters:
  m: {from: 61, to: 99}
  speed: {from: 14, to: 39}
symbols: {speed: 'v_{\text{km/h}}'}
question: |
  A cyclist and his bicycle have a mass of << m >> kg and travel at << speed >> km/h. Find their
  kinetic energy.
answer: kinetic_energy(m, metres_per_second(speed)) / 1000
unit: kJ
significant: 3
possible: {from: 0}
hint: Turn the speed into m/s before you square it. There are 1000 J in a kilojoule.
mistakes:
  leaves-joules:
    title: Gave joules as kilojoules
    value: answer * 1000
    why: This is the number of joules. Divide it by 1000 to get kilojoules.
  momentum:
    title: Gave the momentum
    value: m * speed / 3.6 / 1000
    why: This is the momentum $mv$, divided by 1000. The kinetic energy is $mv^2/2$.
  mass-for-weight:
    title: Divided the mass by g
    value: answer / 9.81
    why: This divides << m >> kg by $g$, as if it were a weight. It is already a mass.
  weight-for-mass:
    title: Used the weight in place of the mass
    value: answer * 9.81
    why: This uses the weight, $mg$. Kinetic energy depends on the mass alone.
  converts-after-squaring:
    title: Divided by 3.6 after squaring the speed
    value: answer * 3.6
    why: This squares << speed >> and then divides by 3.6. Convert the speed before you square it.
