title: Angles
tier: easy
skills: [angles]
type: select
question: Which of these hold for every triangle?
statements:
  straight: {text: Its angles add up to 180 degrees., holds: yes}
  two-acute: {text: It has two acute angles., holds: yes}
  right: {text: It has a right angle., holds: no, why: An equilateral one has none.}
  equal: {text: Two of its angles are equal., holds: no, why: That needs two equal sides.}
