title: A distribution function with jumps and slopes
skills: [2.2-cdf-read]
difficulty: 2
parameters: |
  u = randint(2, 3)
  v = u + randint(2, 3)
  s1, s2 = sample([1, 2, 3], 2)
  total = choice([20, 24, 30])
  j0, j1, j2 = split(total - s1*u - s2*(v - u), 3)
  x = symbol(-1, v + 1)
  first(z) = j0 + s1*z
  second(z) = j0 + s1*u + j1 + s2*(z - u)
  c = randint(1, u - 1)
  d = randint(u + 1, v - 1)
model: |
  piece ~ Discrete(range(5), [j0, s1*u, j1, s2*(v - u), j2])
  U ~ Uniform(0, 1)
  X = 0 if piece == 0 else u*U if piece == 1 else u if piece == 2 else u + (v - u)*U if piece == 3 else v
statement: |
  The time $X$, in minutes, for which a caller is kept on hold has distribution function

  $$F(x) = \begin{cases} 0 & x < 0, \\ ({@ first(x) @})/{@ total @} & 0 \le x < {@ u @}, \\ ({@ coef(s2) @}x {@ signed(second(0)) @})/{@ total @} & {@ u @} \le x < {@ v @}, \\ 1 & x \ge {@ v @}. \end{cases}$$
parts:
  - name: at_u
    type: probability
    prompt: Find $P(X = {@ u @})$.
    answer: (second(u) - first(u))/total
    check:
      - P(X == u)
      - j1/total
    hint: Evaluate both of the pieces that meet at {@ u @}.
    mistakes:
      - answer: second(u)/total
        feedback: That is $F({@ u @})$. The probability of one point is the jump of $F$ there.
      - answer: 0
        feedback: A point has probability 0 only where $F$ is continuous. Check whether the pieces join up.
  - name: at_least
    type: probability
    prompt: Find $P(X \ge {@ u @})$.
    answer: 1 - first(u)/total
    follow_through: at_u + 1 - second(u)/total
    check: P(X >= u)
    hint: The complement is $X < {@ u @}$, whose probability is a limit of $F$ from the left.
    mistakes:
      - answer: 1 - second(u)/total
        feedback: That is $P(X > {@ u @})$. You used $F({@ u @})$ where its left limit is needed.
  - name: open_range
    type: probability
    prompt: Find $P({@ c @} < X < {@ v @})$.
    answer: (second(v) - first(c))/total
    check: P(c < X < v)
    hint: Decide at each end whether you need $F$ or its left limit.
    mistakes:
      - answer: 1 - first(c)/total
        feedback: $F({@ v @})$ includes the jump at {@ v @}, but this event leaves that point out.
  - name: given
    type: probability
    prompt: Find $P(X > {@ d @} \mid X \ge {@ u @})$.
    answer: (1 - second(d)/total)/at_least
    check: P(X > d, given=X >= u)
    hint: The first event lies inside the second, so their intersection is just the first.
    mistakes:
      - answer: 1 - second(d)/total
        feedback: That is $P(X > {@ d @})$. Divide by the probability of the condition.
solution: |
  {@ plot_curve(0 if x < 0 else first(x)/total if x < u else second(x)/total if x < v else 1, x, -1, v + 1, xlabel="$x$", ylabel="$F(x)$", alt="The graph of F: 0 at first, then three jumps with a straight rise between each and the next, then 1.") @}

  Write $F(x-)$ for the left limit, $P(X < x)$. It differs from $F(x)$ only at the jumps, which are
  at 0, {@ u @} and {@ v @}.

  **(a)** The jump is

  $$F({@ u @}) - F({@ u @}-) = \frac{{@ second(u) @}}{{@ total @}} - \frac{{@ first(u) @}}{{@ total @}} = {@ frac(at_u) @}.$$

  **(b)** The point {@ u @} is in the event, so only $X < {@ u @}$ is taken away:

  $$1 - F({@ u @}-) = 1 - \frac{{@ first(u) @}}{{@ total @}} = {@ frac(at_least) @}.$$

  **(c)** Both ends are left out:

  $$F({@ v @}-) - F({@ c @}) = \frac{{@ second(v) @}}{{@ total @}} - \frac{{@ first(c) @}}{{@ total @}} = {@ frac(open_range) @}.$$

  **(d)** If $X > {@ d @}$ then $X \ge {@ u @}$, so the answer is

  $$\frac{1 - F({@ d @})}{P(X \ge {@ u @})} = \frac{{@ total - second(d) @}/{@ total @}}{{@ total - first(u) @}/{@ total @}} = {@ frac(given) @}.$$
