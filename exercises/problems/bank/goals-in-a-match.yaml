title: Goals in a match
skills: [2.3-sum]
difficulty: 1
parameters: |
  s = choice([5, 6, 8])
  t = choice([4, 5, 6])
  u = split(s, 3)
  v = split(t, 3)
  f = [c/s for c in u]
  g = [c/t for c in v]
  terms(k) = [(f[i], g[k - i]) for i in range(3) if 0 <= k - i <= 2]
  written(pairs) = join([tex(frac(a)) + " \cdot " + tex(frac(b)) for a, b in pairs], " + ")
model: |
  X ~ Discrete(range(3), u)
  Y ~ Discrete(range(3), v)
statement: |
  In a hockey match the home side scores $X$ goals and the away side $Y$. Suppose that $X$ and $Y$
  are independent, with these mass functions.

  {@ table([frac(f), frac(g)], columns=range(3), rows=["$P(X = k)$", "$P(Y = k)$"], corner="$k$") @}
parts:
  - name: draw
    type: probability
    prompt: Find the probability of a draw, $P(X = Y)$.
    answer: sum([a*b for a, b in zip(f, g)])
    check: P(X == Y)
    hint: List the scores that make a draw. Independence gives the probability of each.
  - name: goals
    type: table
    cells: probability
    points: 2
    prompt: Give the mass function of the total number of goals, $S = X + Y$.
    corner: $s$
    rows: range(5)
    columns: |
      ["$P(S = s)$"]
    answer: |
      [sum([a*b for a, b in terms(k)]) for k in range(5)]
    check:
      - |
        [P(X + Y == k) for k in range(5)]
      - |
        [sum([u[i]*v[j] for i, j in product(range(3), range(3)) if i + j == k])/(s*t) for k in range(5)]
    follow_if: goals[2] > 0
    hint: For each total, list the scores that give it. Multiply within a score, then add over the scores.
    mistakes:
      - answer: |
          [f[0] + g[0], f[1] + g[1], f[2] + g[2], 0, 0]
        feedback: Adding random variables does not add their mass functions. Those entries total 2.
      - answer: |
          [(f[0] + g[0])/2, (f[1] + g[1])/2, (f[2] + g[2])/2, 0, 0]
        feedback: That is the law of the score of one side picked at random. The total can be as large as 4.
  - name: level
    type: probability
    prompt: Exactly two goals were scored in the match. Find the probability that it was a draw.
    answer: f[1]*g[1]/goals[2]
    check: P(X == Y, given=X + Y == 2)
    hint: Only one score is both a draw and a total of two.
    mistakes:
      - answer: f[1]*g[1]
        feedback: That is the probability of a 1–1 draw. Divide by the probability of the condition.
solution: |
  By independence, the probability of the score $(x, y)$ is $P(X = x)P(Y = y)$.

  {@ table([frac([a*b for b in g]) for a in f], columns=range(3), rows=range(3), corner="$x \backslash y$") @}

  **(a)** The draws lie on the main diagonal:

  $${@ written(zip(f, g)) @} = {@ frac(draw) @}.$$

  **(b)** Add the cells with $x + y = s$. For example,

  $$P(S = 2) = {@ written(terms(2)) @} = {@ frac(goals[2]) @}.$$

  {@ table(frac(goals), columns=range(5), rows="$P(S = s)$", corner="$s$") @}

  **(c)** The only draw with two goals is 1–1, so the answer is

  $${@ frac(f[1]*g[1]) @} \div {@ frac(goals[2]) @} = {@ frac(level) @}.$$
