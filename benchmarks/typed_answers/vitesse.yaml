title: Vitesse moyenne
parameters:
  d: {from: 100, to: 400}
question: Un train parcourt << d >> km en 3 heures, plus ou moins sans arrêt. Il ne roule pas la nuit. Quelle est sa vitesse moyenne, en km/h ?
answer: d / 3
decimals: 1
