title: A joint table with a gap
skills: [2.3-joint-table]
difficulty: 1
parameters: |
  xs = [0, 1, 2]
  ys = choice([[-1, 0, 1], [-1, 0, 2], [-2, 0, 1]])
  total = choice([12, 16, 20, 24])
  w = shuffle(split(total, 8) + [0])
  counts = [w[:3], w[3:6], w[6:]]
  gap = choice([i for i in range(9) if w[i] > 0])
  across = [sum(line) for line in counts]
  down = [sum(line) for line in transpose(counts)]
  require(across != down and len(set(across)) > 1 and len(set(down)) > 1)
  i0, j0 = choice([(1, 1), (1, 0), (0, 1)])
  shown = [["$c$" if 3*i + j == gap else frac(counts[i][j]/total) for j in range(3)] for i in range(3)]
  products = [(xs[i]*ys[j], counts[i][j]) for i, j in product(range(3), range(3)) if xs[i]*ys[j]*counts[i][j] != 0]
  require(sum([v*k for v, k in products]) != 0)
  # The table with the student's own value in the gap
  f(i, j, value) = value if 3*i + j == gap else counts[i][j]/total
model: |
  X, Y ~ Joint(xs, ys, counts)
statement: |
  In a week, a football team wins $X$ matches and rises $Y$ places in its league, a fall counting as
  negative. The table gives $P(X = x, Y = y)$, with one entry unknown.

  {@ table(shown, columns=ys, rows=xs, corner="$x \backslash y$") @}
parts:
  - name: c
    type: probability
    prompt: Find $c$.
    answer: 1 - (total - w[gap])/total
    check: P(X == xs[gap // 3] and Y == ys[gap % 3])
    hint: The whole table adds up to 1.
  - name: fY
    type: table
    cells: probability
    prompt: Give the marginal mass function of $Y$.
    corner: $y$
    columns: ys
    rows: |
      ["$f_Y(y)$"]
    answer: |
      [sum([f(i, j, c) for i in range(3)]) for j in range(3)]
    check: |
      [P(Y == y) for y in ys]
    hint: Fix $y$ and add over all the values of $x$.
    mistakes:
      - answer: |
          [k/total for k in across]
        feedback: Those are the row totals, which belong to $X$. Each value of $Y$ has a column.
  - name: F
    type: probability
    prompt: Let $F$ be the joint distribution function of $(X, Y)$. Find $F({@ xs[i0] @}, {@ ys[j0] @})$.
    answer: sum([f(i, j, c) for i, j in product(range(i0 + 1), range(j0 + 1))])
    check: P(X <= xs[i0] and Y <= ys[j0])
    hint: $F(x, y) = P(X \le x, Y \le y)$ adds up a block of cells.
    mistakes:
      - answer: counts[i0][j0]/total
        feedback: That is a single cell, the joint mass. $F$ includes the smaller values of $x$ and $y$ too.
  - name: EXY
    type: number
    prompt: Find $E[XY]$.
    answer: sum([xs[i]*ys[j]*f(i, j, c) for i, j in product(range(3), range(3))])
    check:
      - E(X*Y)
      - sum([k*((cell[0] + cell[1])^2 - (cell[0] - cell[1])^2) for cell, k in zip(product(xs, ys), w)])/(4*total)
    hint: Multiply each cell by $xy$ and add. Cells with $x = 0$ or $y = 0$ contribute nothing.
    mistakes:
      - answer: mean(Discrete(xs, across))*mean(Discrete(ys, down))
        feedback: That is $E[X]E[Y]$. You may not assume independence, so work from the joint table.
solution: |
  **(a)** The other entries add up to ${@ frac(1 - c) @}$, so $c = {@ frac(c) @}$.

  **(b)** Add down each column.

  {@ table(frac(fY), columns=ys, rows="$f_Y(y)$", corner="$y$") @}

  **(c)** Add the cells with $x \le {@ xs[i0] @}$ and $y \le {@ ys[j0] @}$:

  $${@ join([tex(frac(f(i, j, c))) for i, j in product(range(i0 + 1), range(j0 + 1))], " + ") @} = {@ frac(F) @}.$$

  **(d)** $E[XY] = \sum xy\,f(x, y)$. Over the common denominator {@ total @}, the terms that are not zero give

  $$\frac{{@ join([tex(paren(v)) + " \cdot " + tex(k) for v, k in products], " + ") @}}{{@ total @}} = {@ frac(EXY) @}.$$
