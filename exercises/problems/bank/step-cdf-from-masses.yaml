title: From masses to a step function
skills: [2.2-cdf-build]
difficulty: 1
parameters: |
  vs = sorted(sample(range(-3, 7), 3))
  total = choice([5, 6, 8, 10, 12])
  w = split(total, 3)
  ps = [k/total for k in w]
  x = symbol(-6, 9)
  point = vs[randint(0, 1)] + 1/2
  who = choice(["A trader's profit on a deal, in hundreds of pounds,", "A player's score in one round of a quiz", "The overnight change in a river's level, in centimetres,"])
model: |
  X ~ Discrete(vs, w)
statement: |
  {@ who @} is a random variable $X$ that takes just three values.

  {@ table(frac(ps), columns=vs, rows="$P(X = x)$", corner="$x$") @}

  Let $F$ be its distribution function.
parts:
  - name: one_value
    type: probability
    prompt: Find $F({@ point @})$.
    answer: sum([p for v, p in zip(vs, ps) if v <= point])
    check: P(X <= point)
    hint: $F(x) = P(X \le x)$ makes sense at every real $x$, whether or not $X$ can equal it.
    mistakes:
      - answer: 0
        feedback: That is $P(X = {@ point @})$. The distribution function adds up all the mass at or below this point.
  - name: F
    type: expression
    points: 2
    prompt: Give $F(x)$ on the whole real line.
    answer: 0 if x < vs[0] else ps[0] if x < vs[1] else ps[0] + ps[1] if x < vs[2] else 1
    check:
      - P(X <= x)
      - 1 - sum([k*(v > x) for v, k in zip(vs, w)])/total
    hint: Three values cut the line into four pieces. Decide to which piece each cut point belongs.
    mistakes:
      - answer: 0 if x <= vs[0] else ps[0] if x <= vs[1] else ps[0] + ps[1] if x <= vs[2] else 1
        feedback: That is $P(X < x)$. At a jump, $F$ already includes the mass there.
      - answer: 0 if x < vs[0] else ps[0] if x < vs[1] else ps[1] if x < vs[2] else ps[2]
        feedback: Those are the separate masses. $F$ keeps a running total of them.
      - answer: 0 if x < vs[0] else ps[0] if x < vs[1] else ps[0] + ps[1] if x < vs[2] else 1 if x == vs[2] else 0
        feedback: $F$ never comes back down. How likely is $X \le x$ when $x$ is beyond the largest value?
solution: |
  **(a)** $F({@ point @}) = P(X \le {@ point @})$ is the total mass at or below ${@ point @}$, which is
  ${@ frac(one_value) @}$.

  **(b)** Move from left to right, keeping a running total. $F$ is 0 before the first value, jumps by
  $P(X = x)$ at each value, and stays at 1 after the last. Because of the "$\le$" in the definition,
  each piece includes its left end.

  $$F(x) = {@ F @}$$

  {@ plot_cdf(Discrete(vs, w)) @}
