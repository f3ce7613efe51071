title: Expected values from a table
skills: [2.3-expectation]
difficulty: 1
parameters: |
  xs = sorted(sample(range(1, 7), 3))
  total = choice([5, 6, 8, 10])
  w = split(total, 3)
  ps = [c/total for c in w]
  a = randint(2, 5)
  pot = 60*randint(1, 3)
  written(vs) = join([tex(frac(v)) + " \cdot " + tex(frac(p)) for v, p in zip(vs, ps)], " + ")
model: |
  X ~ Discrete(xs, w)
statement: |
  The number of people $X$ in a group that hires a boat has this mass function.

  {@ table(frac(ps), columns=xs, rows="$P(X = x)$", corner="$x$") @}
parts:
  - name: EX
    type: number
    prompt: Find $E[X]$.
    answer: sum([x*p for x, p in zip(xs, ps)])
    check:
      - E(X)
      - sum([sum([p for x, p in zip(xs, ps) if x > k]) for k in range(6)])
    hint: Weight each value by its probability.
    mistakes:
      - answer: mean(xs)
        feedback: The values are not equally likely. Weight each by its probability.
  - name: deposit
    type: number
    prompt: The group leaves a deposit of ${@ a @}X^2$ pounds. Find the expected deposit, in pounds.
    answer: sum([a*x^2*p for x, p in zip(xs, ps)])
    check: E(a*X^2)
    hint: Work out the deposit for each value of $X$ first, and average afterwards.
    mistakes:
      - answer: a*EX^2
        feedback: You squared the mean. In general $E[g(X)]$ is not $g(E[X])$.
  - name: share
    type: number
    prompt: The hire costs £{@ pot @}, split equally, so each member pays ${@ pot @}/X$ pounds. Find $E[{@ pot @}/X]$.
    answer: sum([pot/x*p for x, p in zip(xs, ps)])
    check: E(pot/X)
    hint: Use $E[g(X)] = \sum g(x)f(x)$ again.
    mistakes:
      - answer: pot/EX
        feedback: You divided by the mean. Find the share for each group size, then average those.
solution: |
  For any function $g$, $E[g(X)] = \sum g(x)f(x)$: change the values and keep the probabilities.

  **(a)** $E[X]$ is

  $${@ written(xs) @} = {@ frac(EX) @}.$$

  **(b)** The possible deposits are {@ [a*x^2 for x in xs] @}, with mean

  $${@ written([a*x^2 for x in xs]) @} = {@ frac(deposit) @}.$$

  **(c)** The possible shares are {@ [pot/x for x in xs] @}, with mean

  $${@ written([pot/x for x in xs]) @} = {@ frac(share) @}.$$

  This is not ${@ pot @}/E[X] = {@ frac(pot/EX) @}$. A function can be taken outside an expectation when it
  is linear, but not in general.
