title: Conditioning in a joint table
skills: [2.3-conditional]
difficulty: 1
parameters: |
  xs = [1, 2, 3]
  ys = choice([[-1, 0, 1], [-1, 0, 2], [-1, 1, 2]])
  total = choice([15, 18, 20, 24])
  i0 = randint(0, 2)
  j0 = randint(0, 2)
  zero = choice([3*i + j for i, j in product(range(3), range(3)) if i != i0 and j != j0])
  rest = split(total, 8)
  w = rest[:zero] + [0] + rest[zero:]
  counts = [w[:3], w[3:6], w[6:]]
  line = counts[i0]
  column = transpose(counts)[j0]
  down = [sum(c) for c in transpose(counts)]
  require(sum([y*c for y, c in zip(ys, line)]) != 0)
model: |
  X, Y ~ Joint(xs, ys, counts)
statement: |
  A pupil attends $X$ revision classes, and her grade then changes by $Y$. The table gives
  $P(X = x, Y = y)$.

  {@ table([frac([c/total for c in row]) for row in counts], columns=ys, rows=xs, corner="$x \backslash y$") @}
parts:
  - name: masses
    type: table
    cells: probability
    prompt: Give the conditional mass function of $Y$ given $X = {@ xs[i0] @}$.
    corner: $y$
    columns: ys
    rows: |
      ["$f(y \mid " + tex(xs[i0]) + ")$"]
    answer: |
      [c/sum(line) for c in line]
    check: |
      [P(Y == y, given=X == xs[i0]) for y in ys]
    hint: Keep only the row for $x = {@ xs[i0] @}$, and rescale it to add up to 1.
    mistakes:
      - answer: |
          [c/total for c in line]
        feedback: That row of the joint table does not add up to 1. Divide it by its total.
      - answer: |
          [c/d for c, d in zip(line, down)]
        feedback: You divided by the marginal of $Y$. Divide by the probability of what is given.
  - name: F
    type: probability
    prompt: Find the value at $y = {@ ys[1] @}$ of the conditional distribution function of $Y$ given $X = {@ xs[i0] @}$.
    answer: masses[0] + masses[1]
    check: P(Y <= ys[1], given=X == xs[i0])
    hint: This is $P(Y \le {@ ys[1] @} \mid X = {@ xs[i0] @})$.
    mistakes:
      - answer: masses[1]
        feedback: That is the conditional mass at ${@ ys[1] @}$. Include the smaller value too.
  - name: mean_Y
    type: number
    prompt: Find $E[Y \mid X = {@ xs[i0] @}]$.
    answer: sum([y*p for y, p in zip(ys, masses)])
    check:
      - E(Y, given=X == xs[i0])
      - mean(flatten([repeat(y, c) for y, c in zip(ys, line)]))
    hint: Take an ordinary mean, using the conditional masses.
    mistakes:
      - answer: sum([y*c for y, c in zip(ys, line)])/total
        feedback: You weighted by the joint masses. Use the conditional ones, which add up to 1.
  - name: mean_X
    type: number
    prompt: Find $E[X \mid Y = {@ ys[j0] @}]$.
    answer: sum([x*c for x, c in zip(xs, column)])/sum(column)
    check: E(X, given=Y == ys[j0])
    hint: Now it is a column that is given.
    mistakes:
      - answer: sum([x*c for x, c in zip(xs, column)])/total
        feedback: Rescale the column to add up to 1 before you take the mean.
solution: |
  **(a)** The row $x = {@ xs[i0] @}$ adds up to $f_X({@ xs[i0] @}) = {@ frac(sum(line)/total) @}$. Divide each of its entries by that.

  {@ table(frac(masses), columns=ys, rows="$f(y \mid " + tex(xs[i0]) + ")$", corner="$y$") @}

  **(b)** Add the conditional masses up to ${@ ys[1] @}$:

  $${@ frac(masses[0]) @} + {@ frac(masses[1]) @} = {@ frac(F) @}.$$

  **(c)** Weight each $y$ by its conditional mass:

  $${@ join([tex(paren(y)) + " \cdot " + tex(frac(p)) for y, p in zip(ys, masses)], " + ") @} = {@ frac(mean_Y) @}.$$

  **(d)** The column $y = {@ ys[j0] @}$ adds up to ${@ frac(sum(column)/total) @}$. Divide by that, and take the mean:

  $${@ join([tex(x) + " \cdot " + tex(frac(c/sum(column))) for x, c in zip(xs, column)], " + ") @} = {@ frac(mean_X) @}.$$
