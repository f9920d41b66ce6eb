title: A block slides down a ramp
tier: exam
skills: [second-law, steady-acceleration]
parameters:
  angle: {from: 24, to: 40}
  mu: {from: 0.11, to: 0.29, step: 0.01}
  L: {from: 0.55, to: 1.25, step: 0.05}
  g: 9.81
  pi: 3.14159265
  theta: angle * pi / 180
require: [tan(theta) > mu, 0 < angle < 90, L > 0]
question: |
  A block is let go at the top of a ramp, as in the diagram. The ramp's length is $L = << L >>$ m and
  its angle is $\theta$ = << angle >>°. The coefficient of friction is << mu >>. Take $g$ = << g >> m/s².

  ![A block at the top of a ramp of length L, which rises at an angle θ from the floor](ramp.svg)
parts:
  - question: Find the block's acceleration down the ramp.
    name: a
    answer: g * (sin(theta) - mu * cos(theta))
    unit: m/s^2
    significant: 3
    possible: {from: 0, to: g}
    marks: 2
    hint: Resolve the weight along the ramp and across it. Friction is $\mu$ times the normal force.
    solution: |
      Along the ramp, the weight gives $mg \sin\theta$ and friction takes away $\mu mg \cos\theta$.
      The mass cancels, so $a = g(\sin\theta - \mu \cos\theta)$.

      With $\theta$ = << angle >>° and $\mu$ = << mu >>, that is << answer >> m/s².
    mistakes:
      no-friction:
        title: Left out friction
        value: g * sin(theta)
        why: This is the acceleration on a smooth ramp. Friction takes $\mu g \cos\theta$ from it.
      friction-helps:
        title: Pointed friction down the ramp
        value: g * (sin(theta) + mu * cos(theta))
        why: This adds the friction. It acts against the motion, so subtract it.
      swaps-sine-and-cosine:
        title: Swapped the sine and the cosine
        value: g * (cos(theta) - mu * sin(theta))
        why: The weight's part along the ramp is $mg \sin\theta$, and its part across is $mg \cos\theta$.
      normal-force-is-weight:
        title: Took the normal force to be the weight
        value: g * (sin(theta) - mu)
        why: On a slope the normal force is $mg \cos\theta$, which is less than the weight.
      leaves-out-g:
        title: Used the mass in place of the weight
        value: sin(theta) - mu * cos(theta)
        why: This resolves the mass. The force is the weight, $mg$, so multiply by $g$.
      resolves-twice:
        title: Gave the vertical part of the acceleration
        value: answer * sin(theta)
        why: This is the downward part of the acceleration. The question asks for it along the ramp.
      friction-alone:
        title: Gave the effect of friction alone
        value: g * mu * cos(theta)
        why: This is what friction takes away. Subtract it from $g \sin\theta$.
  - question: Find its speed at the bottom.
    answer: sqrt(2 * a * L)
    unit: m/s
    significant: 3
    possible: {from: 0}
    hint: The block starts from rest and accelerates steadily, so $v^2 = 2aL$.
    mistakes:
      no-root:
        title: Did not take the square root
        value: 2 * a * L
        why: This is $v^2$. Take its square root.
      drops-the-two:
        title: Left out the factor of 2
        value: sqrt(a * L)
        why: This uses $v^2 = aL$. From rest, $v^2 = 2aL$.
      falls-freely:
        title: Used g for the acceleration
        value: sqrt(2 * g * L)
        why: This is the speed after a free fall of << L >> m. Use the acceleration along the ramp.
      time-for-speed:
        title: Gave the time
        value: sqrt(2 * L / a)
        why: This is the time that the slide takes. Multiply it by the acceleration.
      mean-speed:
        title: Gave the mean speed
        value: answer / 2
        why: This is the length divided by the time. From rest, the final speed is twice that.
      height-for-length:
        title: Used the ramp's height for the distance
        value: sqrt(2 * a * L * sin(theta))
        why: This uses the ramp's height. The acceleration acts along all of its << L >> m.
